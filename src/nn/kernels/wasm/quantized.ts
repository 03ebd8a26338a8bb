// Quantising a matrix, and multiplying by one, as calls to their SIMD routines.

import * as tf from '@tensorflow/tfjs-core'
import type { IntegerProductInputs } from '../quantized.ts'
import { BLOCK_ROWS, type Call } from './routines.ts'

export function quantizeCall({ inputs: { matrix } }: { inputs: { matrix: tf.TensorInfo } }): Call {
  return {
    routine: 'quantize',
    inputs: [matrix],
    outputShapes: [matrix.shape],
    outputType: 'int32',
    scratchFloats: 0,
    sizes: sizesOf(matrix),
  }
}

export function integerProductCall({ inputs }: { inputs: IntegerProductInputs }): Call {
  const { x, matrix, bias } = inputs
  const [batch, depth, columns] = sizesOf(matrix)
  const rowShape = x.shape.slice(0, -1)
  const rows = tf.util.sizeFromShape(rowShape) / batch
  return {
    routine: 'integerProduct',
    inputs: [x, matrix, bias ?? x], // without a bias, its address is not read
    outputShapes: [[...rowShape, columns]],
    scratchFloats: BLOCK_ROWS * (depth + 1),
    sizes: [batch, rows, depth, columns, Number(bias !== undefined)],
  }
}

function sizesOf({ shape }: tf.TensorInfo): [batch: number, depth: number, columns: number] {
  return [tf.util.sizeFromShape(shape.slice(0, -2)), shape.at(-2)!, shape.at(-1)!]
}
