// The generator in tfjs ops, in place of the processor's own form of it.

import * as tf from '@tensorflow/tfjs-core'
import { encode } from '../../../src/generator/encoder.ts'
import type { StoredGenerator } from '../../../src/generator/file.ts'
import { toNetwork } from '../../../src/generator/parameters.ts'
import { runPass, type PassRunner } from '../../../src/generator/pass.ts'
import { uploadWeights } from '../../../src/nn/weights.ts'

export function openCpuRunner({ weights, ...rest }: StoredGenerator): PassRunner {
  const generator = { ...rest, encode, network: tf.tidy(() => toNetwork(uploadWeights(weights))) }
  return { vocabulary: rest.vocabulary, run: (request) => runPass(generator, request) }
}
