// A training run is a chain of steps. Each step's result is saved under a digest of all that went
// into it, so the same command skips what is finished and does again whatever has changed.

import { hash } from 'node:crypto'
import { join } from 'node:path'
import { encode } from '@msgpack/msgpack'
import type { PackLanguage } from '../languages/index.ts'
import type { TrainingBackend } from './backend.ts'
import { cached } from './saved.ts'

export interface Run {
  language: PackLanguage
  /** Holds the finished steps, and the checkpoints of the one under way. */
  folder: string
  seed: number
  backend: TrainingBackend
  threads: number
}

/** One file of a pack, with what its manifest says about it. */
export interface TrainedPart {
  bytes: Uint8Array
  trainedOn: string[]
  scores: Record<string, number>
}

/** `make` gets a folder of its own. `inputs` is plain data. */
export function step<Result>(
  { folder, seed }: Run,
  name: string,
  inputs: unknown,
  make: (scratch: string) => Promise<Result>,
): Promise<Result> {
  const digest = hash('sha256', encode([inputs, seed], { ignoreUndefined: true })).slice(0, 8)
  const scratch = join(folder, `${name}-${digest}`)
  return cached(join(scratch, 'result.bin'), () => {
    console.log(`== ${name}`)
    return make(scratch)
  })
}
