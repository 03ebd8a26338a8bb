// Times the wasm kernels against stock tfjs at the generator's shapes: `npx tsx` this file.

import '@tensorflow/tfjs-backend-wasm'
import * as tf from '@tensorflow/tfjs-core'
import { activateBackend } from '../backends/backend.ts'
import { biGru } from './gru.ts'
import { plainBiGru, plainSelectNext } from './reference.ts'
import { createCopySource, selectNext } from './select.ts'

const ROUNDS = 31

type Job = () => unknown

function random<R extends tf.Rank>(...shape: tf.ShapeMap[R]): tf.Tensor<R> {
  return tf.randomUniform<R>(shape, -0.1, 0.1, 'float32', 1)
}

function product(rows: number, depth: number, columns: number, transposed = false): Job {
  const left = random(rows, depth)
  const right = transposed ? random(columns, depth) : random(depth, columns)
  return () => tf.matMul(left, right, false, transposed).dispose()
}

function jobs(fused: boolean): Record<string, Job> {
  const projected = random<tf.Rank.R3>(1, 600, 768)
  const recurrent = random<tf.Rank.R3>(2, 128, 384)
  const lengths = tf.tensor1d([600], 'int32')
  const table = random(25_000, 128)
  const ids = Int32Array.from({ length: 600 }, (_, at) => at * 7)
  const source = createCopySource(ids, 6000)
  const step = {
    logits: tf.mul<tf.Tensor2D>(random(50, 6000), 80),
    attention: tf.softmax(random<tf.Rank.R2>(50, 600)),
    copyGate: tf.fill<tf.Rank.R1>([50], 0.5),
    prior: tf.fill<tf.Rank.R1>([50], 0.02),
  }
  return {
    'biGru, 600 steps, 128 units': () =>
      (fused ? biGru : plainBiGru)(projected, recurrent, lengths).dispose(),
    'selectNext, 50 of 50 x 6,000': () =>
      fused ? selectNext(step, source, 50) : plainSelectNext(step, ids, 50),
    'matMul, 600 x 1,024 x 768': product(600, 1024, 768),
    'matMul, 50 x 128 x 6,000': product(50, 128, 6000),
    'matMul, 4 x 128 x 6,000': product(4, 128, 6000),
    'matMul, 600 x 256 x 24, transposed': product(600, 256, 24, true),
    'tanh, 600 x 768': () => tf.tanh(projected).dispose(),
    'gather, 600 rows of 128': () => tf.gather(table, ids).dispose(),
  }
}

/** The median, in milliseconds of processor time, which other programs disturb least. */
async function time(job: Job): Promise<number> {
  const times: number[] = []
  for (let round = 0; round < ROUNDS; round++) {
    const start = process.cpuUsage()
    await job()
    const { user, system } = process.cpuUsage(start)
    times.push((user + system) / 1000)
  }
  return times.sort((a, b) => a - b)[ROUNDS >> 1]!
}

// Stock goes first, because activating the backend replaces some of its kernels.
const table: Record<string, { stock: number; fused?: number }> = {}
await tf.setBackend('wasm')
for (const [name, job] of Object.entries(jobs(false))) table[name] = { stock: await time(job) }
await activateBackend('wasm')
for (const [name, job] of Object.entries(jobs(true))) table[name]!.fused = await time(job)
console.table(table)
