// Trains the generator: first on publishers' tags, of which there are many, then on those to aim at.

import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { decodeGenerator } from '../../generator/file.ts'
import type { Reader } from '../../languages/language.ts'
import { activateTrainingBackend } from '../backend.ts'
import type { Course } from '../lessons.ts'
import type { BaseRecipe } from '../recipe.ts'
import { step, type Run } from '../run.ts'
import { cached, writeAtomically } from '../saved.ts'
import { train } from '../trainer.ts'
import { carryOver } from './carry-over.ts'
import { prepare } from './prepare.ts'
import { generatorTask, SHIPPED, type Prepared } from './task.ts'

export interface Tuning {
  epochs: number
  rate: number
  /** The tokens of each article that it learns from. */
  opening: number
  batchTokens?: number
}

const HIDDEN = 96
const DROPOUT = 0.2
const BATCH_TOKENS = 12_000
const BASE_RATE = 0.003

export function trainBase(
  run: Run,
  data: string,
  { window, ...base }: BaseRecipe,
  reader: Reader,
): Promise<Uint8Array> {
  return step(run, 'generator-base', [data, base, window], async (scratch) => {
    await activateTrainingBackend(run.backend, run.threads)
    const prepared = await cached(join(scratch, 'examples.bin'), () =>
      prepare(data, { ...base, window }, reader, run.seed),
    )
    return fit(run, scratch, prepared, HIDDEN, { epochs: base.epochs, rate: BASE_RATE })
  })
}

export function tuneGenerator(
  run: Run,
  base: Uint8Array,
  course: Course,
  reader: Reader,
  tuning: Tuning,
): Promise<Uint8Array> {
  return step(run, 'generator', [base, course, tuning], async (scratch) => {
    await activateTrainingBackend(run.backend, run.threads)
    const hidden = decodeGenerator(base).weights.contextRecurrent.shape[1]!
    return fit(run, scratch, carryOver(base, course, reader, tuning.opening), hidden, tuning)
  })
}

async function fit(
  { seed }: Run,
  scratch: string,
  prepared: Prepared,
  hidden: number,
  { epochs, rate, batchTokens = BATCH_TOKENS }: Omit<Tuning, 'opening'>,
): Promise<Uint8Array> {
  const best = join(scratch, 'best.bin')
  const task = generatorTask(SHIPPED, prepared, { hidden, dropout: DROPOUT, batchTokens }, (file) =>
    writeAtomically(best, file),
  )
  await train(task, { epochs, rate, seed, checkpoint: join(scratch, 'checkpoint.bin') })
  return readFile(best)
}
