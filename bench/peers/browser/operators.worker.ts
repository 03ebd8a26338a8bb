// Times each operator on our kernels and on onnxruntime-web, from numbers in JavaScript to numbers
// in JavaScript.

import { decode } from '@msgpack/msgpack'
import * as tf from '@tensorflow/tfjs-core'
import { expose } from 'comlink'
import * as ort from 'onnxruntime-web/wasm'
import { packDownloader } from '../../../src/engine/download.ts'
import type { GeneratorFile } from '../../../src/generator/file.ts'
import { toNetwork } from '../../../src/generator/parameters.ts'
import { uploadWeights } from '../../../src/nn/weights.ts'
import { activateWasm } from '../../../src/nn/backends/wasm.ts'
import { timed, type Timed } from '../../speed/page/timed.ts'
import { encodeGraph } from './onnx-graph.ts'
import { operatorsOf, type Operator } from './operators.ts'

/** Our products on wasm are on 16-bit integers. */
const TOLERANCE = 0.01

type Cost = Omit<Timed<unknown>, 'value'>

export interface Comparison {
  name: string
  ours: Cost[]
  theirs: Cost[]
}

async function compare(operator: Operator, rounds: number): Promise<Comparison> {
  const { name, inputShape, graph } = operator
  const model = await encodeGraph(graph, inputShape)
  const session = await ort.InferenceSession.create(model, { executionProviders: ['wasm'] })
  const output = graph.nodes.at(-1)![2][0]!

  const comparison: Comparison = { name, ours: [], theirs: [] }
  // The rounds below zero warm up.
  for (let round = -Math.ceil(rounds / 4); round < rounds; round++) {
    const x = Float32Array.from(
      { length: tf.util.sizeFromShape(inputShape) },
      (_, i) => Math.sin(i * i + round) / 4,
    )
    const { value: ourValues, ...ours } = await timed(() => operator.ours(x))
    const { value, ...theirs } = await timed(() =>
      session.run({ x: new ort.Tensor(x, inputShape) }),
    )
    const error = relativeError(ourValues, value[output]!.data)
    if (!(error < TOLERANCE)) throw new Error(`The results differ by ${error}: ${name}.`)
    if (round < 0) continue
    comparison.ours.push(ours)
    comparison.theirs.push(theirs)
  }
  return comparison
}

/** Over the whole output, since a recurrence can magnify the rounding of one unit at one step. */
function relativeError(actual: ArrayLike<number>, expected: Float32Array): number {
  const error = expected.reduce((sum, value, i) => sum + (value - actual[i]!) ** 2, 0)
  return Math.sqrt(error / expected.reduce((sum, value) => sum + value ** 2, 0))
}

const host = {
  async compareAll(models: string, rounds: number): Promise<Comparison[]> {
    await activateWasm()
    const { generator } = await packDownloader('vi', { models })(['generator'])
    const { weights } = decode(generator!) as GeneratorFile
    const comparisons: Comparison[] = []
    for (const operator of operatorsOf(toNetwork(uploadWeights(weights)))) {
      comparisons.push(await compare(operator, rounds))
    }
    return comparisons
  },
}
export type OperatorsHost = typeof host

expose(host)
