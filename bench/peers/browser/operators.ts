// The generator's hot spots with its own weights, as our ops and as ONNX graphs.

import * as tf from '@tensorflow/tfjs-core'
import type { Network } from '../../../src/generator/parameters.ts'
import { FULL_BEAM } from '../../../src/generator/search.ts'
import { quantize } from '../../../src/nn/kernels/quantized.ts'
import { createCopySource, END, selectNext } from '../../../src/nn/kernels/select.ts'
import { biGruLayer, linear, MASKED } from '../../../src/nn/layers.ts'
import type { Graph } from './onnx-graph.ts'

/** About as many as an article of 500 words has. */
const TOKENS = 576

export interface Operator {
  name: string
  inputShape: number[]
  /** Gives what the graph's first output holds. */
  ours(x: Float32Array): Promise<ArrayLike<number>>
  graph: Graph
}

export function operatorsOf(w: Network): Operator[] {
  return [recurrentLayer(w, 'context'), recurrentLayer(w, 'merge'), projectAndSelect(w)]
}

function recurrentLayer(w: Network, layer: 'context' | 'merge'): Operator {
  const [input, bias, recurrent] = [w[`${layer}Input`], w[`${layer}Bias`], w[`${layer}Recurrent`]]
  const [features, hidden] = [input.shape[0]!, recurrent.shape[1]!]
  const lengths = tf.tensor1d([TOKENS], 'int32')
  const served = { input: quantize(input), bias, recurrent: quantize(recurrent) }

  /** From [2, rows, 3 hidden] with the reset gate first to [2, 3 hidden, rows] with it second. */
  function toOnnx(weights: tf.Tensor): tf.Tensor {
    const [reset, update, candidate] = tf.split(weights, 3, 2)
    return tf.transpose(tf.concat([update!, reset!, candidate!], 2), [0, 2, 1])
  }
  const inputBias = tf.reshape(toOnnx(tf.reshape(bias, [2, 1, -1])), [2, -1])
  const attributes = { direction: 'bidirectional', hidden_size: hidden, linear_before_reset: 0 }
  return {
    name: `BiGRU, ${TOKENS} steps, ${features} in, ${hidden} units`,
    inputShape: [TOKENS, 1, features],
    ours(x) {
      const states = tf.tidy(() =>
        biGruLayer(tf.tensor3d(x, [1, TOKENS, features]), lengths, served),
      )
      return states.data().finally(() => states.dispose())
    },
    graph: {
      nodes: [['GRU', ['x', 'input', 'recurrent', 'bias'], ['states'], attributes]],
      constants: {
        input: toOnnx(tf.stack(tf.split(input, 2, 1))),
        recurrent: toOnnx(recurrent),
        bias: tf.concat([inputBias, tf.zerosLike(inputBias)], 1),
      },
    },
  }
}

/** Ours mixes the copy distribution in as well, here behind a closed gate; the graph is spared that. */
function projectAndSelect({ vocabularyWeight: weight, vocabularyBias }: Network): Operator {
  const { width } = FULL_BEAM
  const [embedding, vocabulary] = weight.shape
  // Ours never picks the ids up to END, so they are masked for both.
  const mask = new Float32Array(vocabulary).fill(MASKED, 0, END + 1)
  const bias = tf.add(vocabularyBias, mask)
  const served = quantize(weight)
  const ids = Int32Array.from({ length: TOKENS }, (_, at) => END + 1 + at)
  const source = createCopySource(ids, vocabulary)
  const step = {
    attention: tf.fill<tf.Rank.R2>([width, TOKENS], 1 / TOKENS),
    copyGate: tf.zeros<tf.Rank.R1>([width]),
    prior: tf.linspace(1, 0.1, width),
  }
  return {
    name: `Projection, softmax and top ${width} of ${width} × ${embedding} × ${vocabulary}`,
    inputShape: [width, embedding],
    async ours(x) {
      const logits = tf.tidy(() => linear(tf.tensor2d(x, [width, embedding]), served, bias))
      const { next } = await selectNext({ ...step, logits }, source, width)
      logits.dispose()
      return next.map(({ probability }) => probability)
    },
    graph: {
      nodes: [
        ['Gemm', ['x', 'weight', 'bias'], ['logits']],
        ['Softmax', ['logits'], ['probabilities']],
        ['Mul', ['probabilities', 'prior'], ['scores']],
        ['Flatten', ['scores'], ['flat'], { axis: 0 }],
        ['TopK', ['flat', 'width'], ['best', 'places']],
      ],
      constants: { weight, bias, prior: tf.expandDims(step.prior, 1), width: [width] },
    },
  }
}
