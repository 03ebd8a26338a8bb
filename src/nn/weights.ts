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

export function restoreArray(stored: StoredArray): FloatArray {
  checkSize(stored)
  const { shape, values, scales } = stored
  const width = shape.at(-1)!
  if (!scales) return { shape, values: floatsOf(values) }
  const levels = levelsOf(values)
  const restored = new Float32Array(levels.length)
  floatsOf(scales).forEach((scale, row) => {
    for (let i = row * width; i < (row + 1) * width; i++) restored[i] = levels[i]! * scale
  })
  return { shape, values: restored }
}

/** Adds one row of a matrix to `out`, from `at` on. */
export type RowReader = (row: number, out: Float32Array, at: number) => void

/** For a large table of which few rows are needed, and which is therefore never restored whole. */
export function rowReader(stored: StoredArray): RowReader {
  checkSize(stored)
  const { shape, values } = stored
  const width = shape.at(-1)!
  const scales = stored.scales && floatsOf(stored.scales)
  const cells = scales ? levelsOf(values) : floatsOf(values)
  return (row, out, at) => {
    const scale = scales?.[row] ?? 1
    for (let i = row * width; i < (row + 1) * width; i++) out[at++]! += cells[i]! * scale
  }
}

function checkSize({ shape, values, scales }: StoredArray): void {
  const size = shape.reduce((product, side) => product * side, 1)
  const isWhole = scales
    ? values.length === size && scales.length * shape.at(-1)! === FLOAT_BYTES * size
    : values.length === FLOAT_BYTES * size
  if (!isWhole) throw new Error(`The stored weights do not fill their shape, [${shape.join()}].`)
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

function levelsOf({ buffer, byteOffset, length }: Uint8Array): Int8Array {
  return new Int8Array(buffer, byteOffset, length)
}

/** Copies, because bytes inside a file need not be aligned. */
function floatsOf(bytes: Uint8Array): Float32Array {
  return new Float32Array(new Uint8Array(bytes).buffer)
}
