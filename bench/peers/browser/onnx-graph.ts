// Writes a small ONNX model, whose input is `x`, around given weights.

import type * as tf from '@tensorflow/tfjs-core'
import { onnx } from 'onnx-proto'

export interface Graph {
  nodes: [op: string, inputs: string[], outputs: string[], attributes?: Attributes][]
  /** A plain array is a vector of int64. */
  constants: Record<string, tf.Tensor | number[]>
}
type Attributes = Record<string, number | string>

const { FLOAT, INT64 } = onnx.TensorProto.DataType
const { INT, STRING } = onnx.AttributeProto.AttributeType

/** The outputs are the last node's. */
export async function encodeGraph(graph: Graph, inputShape: number[]): Promise<Uint8Array> {
  const shape = { dim: inputShape.map((dimValue) => ({ dimValue })) }
  const constants = Object.entries(graph.constants).map(async ([name, value]) =>
    Array.isArray(value)
      ? { name, dataType: INT64, dims: [value.length], int64Data: value }
      : { name, dataType: FLOAT, dims: value.shape, floatData: await value.data() },
  )
  return onnx.ModelProto.encode({
    irVersion: 8,
    opsetImport: [{ version: 17 }],
    graph: {
      name: 'benchmark',
      input: [{ name: 'x', type: { tensorType: { elemType: FLOAT, shape } } }],
      output: graph.nodes.at(-1)![2].map((name) => ({ name })),
      initializer: await Promise.all(constants),
      node: graph.nodes.map(([opType, input, output, attributes = {}]) => {
        return { opType, input, output, attribute: Object.entries(attributes).map(toAttribute) }
      }),
    },
  }).finish()
}

function toAttribute([name, value]: [string, number | string]): object {
  return typeof value === 'number'
    ? { name, type: INT, i: value }
    : { name, type: STRING, s: new TextEncoder().encode(value) }
}
