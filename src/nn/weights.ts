// Weights as plain arrays, and their stored form: int8 with one scale for each row of a matrix.

import * as tf from '@tensorflow/tfjs-core'

export interface FloatArray {
  shape: number[]
  values: Float32Array
}

/** `values` holds int8 where `scales` (float32, one a row) is set, and float32 otherwise. */
export interface StoredArray {
  shape: number[]
  values: Uint8Array
  scales?: Uint8Array
}

export type Precision = 'int8' | 'float32'

const FLOAT_BYTES = Float32Array.BYTES_PER_ELEMENT

/** Vectors stay float32 at either precision: they are few, and have no rows to scale. */
export function storeArray({ shape, values }: FloatArray, precision: Precision): StoredArray {
  const width = shape.at(-1)!
  if (precision === 'float32' || shape.length === 1 || width === 1) {
    return { shape, values: bytesOf(values) }
  }
  const scales = Float32Array.from({ length: values.length / width }, (_, row) => {
    const cells = values.subarray(row * width, (row + 1) * width)
    return cells.reduce((most, cell) => Math.max(most, Math.abs(cell)), 0) / 127
  })
  const levels = Int8Array.from(values, (value, i) =>
    Math.round(value / scales[Math.floor(i / width)]!),
  )
  return { shape, values: bytesOf(levels), scales: bytesOf(scales) }
}

export function restoreArray({ shape, values, scales }: StoredArray): FloatArray {
  const [size, width] = [tf.util.sizeFromShape(shape), shape.at(-1)!]
  const isWhole = scales
    ? values.length === size && scales.length * width === FLOAT_BYTES * size
    : values.length === FLOAT_BYTES * size
  if (!isWhole) throw new Error(`The stored weights do not fill their shape, [${shape.join()}].`)
  if (!scales) return { shape, values: floatsOf(values) }
  const levels = new Int8Array(values.buffer, values.byteOffset, values.length)
  const restored = new Float32Array(levels.length)
  floatsOf(scales).forEach((scale, row) => {
    for (let i = row * width; i < (row + 1) * width; i++) restored[i] = levels[i]! * scale
  })
  return { shape, values: restored }
}

/** Puts stored weights on the backend in use. The caller frees them, with `tf.dispose`. */
export function uploadWeights<Name extends string>(
  weights: Record<Name, StoredArray>,
): Record<Name, tf.Tensor> {
  return mapWeights(weights, (stored) => tf.tensor(restoreArray(stored).values, stored.shape))
}

export function mapWeights<Name extends string, From, To>(
  weights: Record<Name, From>,
  convert: (weight: From, name: Name) => To,
): Record<Name, To> {
  const names = Object.keys(weights) as Name[]
  return Object.fromEntries(names.map((name) => [name, convert(weights[name], name)])) as Record<
    Name,
    To
  >
}

function bytesOf({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength)
}

/** Copies, because bytes inside a file need not be aligned. */
function floatsOf(bytes: Uint8Array): Float32Array {
  return new Float32Array(new Uint8Array(bytes).buffer)
}
