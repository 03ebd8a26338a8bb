// The summariser's two LSTM layers on a GPU, in one wait. The search stays on the processor, because
// its guard reads the words between any two steps.

import * as tf from '@tensorflow/tfjs-core'
import type { Gpu } from '../../nn/gpu/device.ts'
import type { Dispatch } from '../../nn/gpu/plan.ts'
import { productGroups } from '../../nn/gpu/wgsl/product.ts'
import { keepAll } from '../../nn/layers.ts'
import { restoreArray } from '../../nn/weights.ts'
import { describe, encode, toSource, type Model, type Source } from '../encoder.ts'
import type { Passage } from '../features.ts'
import type { SummarizerFile } from '../file.ts'
import { biLstmKernel, PROJECT_WORDS } from './kernels.ts'

/** The caller frees the source, with `tf.dispose`. */
export type GpuEncoder = (passage: Passage) => Promise<Source>

const LAYERS = ['lower', 'upper'] as const
const PARTS = ['Input', 'Bias', 'Forward', 'Backward'] as const
const TRIAL_WORDS = 12
const TOLERANCE = 0.02

export async function openOnGpu(
  gpu: Gpu,
  model: Model,
  stored: SummarizerFile['weights'],
): Promise<GpuEncoder> {
  const hidden = stored.lowerForward.shape[0]!
  const names = LAYERS.flatMap((layer) => PARTS.map((part) => `${layer}${part}` as const))
  const [kernels, weights] = await Promise.all([
    gpu.compile({ project: PROJECT_WORDS, biLstm: biLstmKernel(hidden) }),
    gpu.upload(Object.fromEntries(names.map((name) => [name, restoreArray(stored[name])]))),
  ])
  const columns = 2 * hidden // in quads: four gates in each direction

  function read(layer: (typeof LAYERS)[number], x: string, words: number): Dispatch[] {
    const [input, bias, forward, backward] = PARTS.map((part) => weights.starts[layer + part]!)
    return [
      {
        kernel: kernels.project,
        groups: productGroups(columns, words, 1),
        given: { input: input!, bias: bias!, depth: stored[`${layer}Input`].shape[0]! },
        binds: { x },
      },
      {
        kernel: kernels.biLstm,
        groups: [2],
        given: { forward: forward!, backward: backward! },
        binds: { states: layer },
      },
    ]
  }

  return async (passage) => {
    const { x, padding } = tf.tidy(() => {
      const described = describe(model, [passage])
      return { x: described.x, padding: described.padding }
    })
    const words = passage.keys.length
    const shape: [number, number, number] = [1, x.shape[1], 2 * hidden]
    const floats = tf.util.sizeFromShape(shape)
    try {
      const { lower, upper } = await gpu.run({
        weights,
        given: { words, columns },
        inputs: { x: Float32Array.from(await x.data<'float32'>()) },
        scratch: { projected: words * 4 * columns },
        results: { lower: floats, upper: floats },
        dispatches: [...read('lower', 'x', words), ...read('upper', 'lower', words)],
      })
      const memory = lower.map((state, i) => state + upper[i]!)
      return tf.tidy(() => toSource(model.network, tf.tensor3d(memory, shape), tf.clone(padding)))
    } finally {
      tf.dispose([x, padding])
    }
  }
}

/** A faulty driver can run a shader to a wrong result. The trial reads the start of the vocabulary. */
export async function agreesWithProcessor(onGpu: GpuEncoder, model: Model): Promise<boolean> {
  const keys = model.vocabulary.written.slice(0, TRIAL_WORDS)
  const passage = { keys, pos: keys.map(() => '') }
  const sources = [await onGpu(passage), tf.tidy(() => encode(model, [passage], keepAll))]
  const [actual, expected] = await Promise.all(
    sources.map(({ memory }) => memory.data<'float32'>()),
  ).finally(() => tf.dispose(sources))
  return expected!.every((value, i) => Math.abs(actual![i]! - value) < TOLERANCE)
}
