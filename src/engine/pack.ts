// A language's models, ready to run on the backend in use.

import * as tf from '@tensorflow/tfjs-core'
import { loadGenerator, type Generator } from '../generator/file.ts'
import { loadRanker } from '../ranking/file.ts'
import type { Ranker } from '../ranking/ranker.ts'
import { usageOf, type Usage } from '../ranking/usage.ts'
import { decodeTagger } from '../tagger/file.ts'
import type { Tagger } from '../tagger/tagger.ts'
import type { PackBytes } from './download.ts'
import { KeylensError } from './errors.ts'

export interface Pack {
  tagger: Tagger
  generator: Generator
  /** Without one, `auto` is the generator alone. */
  ranker?: Ranker
  usage: Usage
}

/** The caller frees it, with `closePack`. */
export function openPack(files: PackBytes): Pack {
  const part = (name: string): Uint8Array => {
    if (files[name]) return files[name]
    throw new KeylensError(
      'model-corrupt',
      `The model pack has no ${name}. Download or install it again.`,
    )
  }
  const tagger = decodeTagger(part('tagger'))
  const generator = loadGenerator(part('generator'))
  const ranker = files.ranker && loadRanker(files.ranker)
  return { tagger, generator, ranker, usage: usageOf(generator.vocabulary, ranker?.known) }
}

export function closePack({ generator, ranker }: Pack): void {
  tf.dispose([generator.network, ranker?.scorer])
}
