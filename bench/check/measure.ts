// Runs a language's pack over a graded set. Results are kept on disk, under the pack's checksums.

import { join } from 'node:path'
import type { Models } from '../../src/check/pairing.ts'
import type { Language } from '../../src/engine/api.ts'
import type { Backends } from '../../src/engine/backends.ts'
import type { Pack } from '../../src/engine/pack.ts'
import { partsFor } from '../../src/engine/parts.ts'
import type { Runtime } from '../../src/engine/runtime.ts'
import type { Cache } from '../accuracy/cache.ts'
import { checksums } from '../accuracy/keylens.ts'
import { readCases, type Case } from './sets.ts'

export interface Trial {
  cases: Case[]
  pack: Pack
  backends: Backends
  models: Models
}

export type Measure = <Result>(
  step: (trial: Trial) => Result | Promise<Result>,
  language: Language,
  split: string,
  count?: number,
) => Promise<Result>

export function measurer(runtime: Runtime, data: string, packs: string, cached: Cache): Measure {
  const { backends } = runtime
  return async (step, language, split, count = Infinity) => {
    const set = `${language}/graded-${split}`
    return cached([step.name, set, count, await checksums(join(packs, language))], () =>
      runtime.withPack(language, partsFor('auto'), async (pack) => {
        console.error(`${step.name} on ${set}`)
        const models = { generator: pack.generator(), ranker: pack.ranker() }
        return step({ cases: await readCases(data, set, count), pack, backends, models })
      }),
    )
  }
}
