// A network's weights in one GPU buffer, which kernels read four floats, a quad, at a time.

import type { FloatArray } from '../weights.ts'

export interface GpuWeights {
  /** The caller destroys it. */
  buffer: GPUBuffer
  /** In quads. */
  starts: Record<string, number>
}

export function quadsOf(floats: number): number {
  return Math.ceil(floats / 4)
}

/** Each starts on a quad. A weight given in several pieces lies end to end. */
export function writeWeights(
  device: GPUDevice,
  weights: Record<string, FloatArray | FloatArray[]>,
): GpuWeights {
  const starts: Record<string, number> = {}
  const placed: { start: number; values: Float32Array }[] = []
  let end = 0
  for (const [name, pieces] of Object.entries(weights)) {
    starts[name] = end
    for (const { values } of [pieces].flat()) {
      placed.push({ start: end, values })
      end += quadsOf(values.length)
    }
  }
  const buffer = device.createBuffer({
    size: 16 * end,
    usage: GPUBufferUsage.STORAGE,
    mappedAtCreation: true,
  })
  const all = new Float32Array(buffer.getMappedRange())
  for (const { start, values } of placed) all.set(values, 4 * start)
  buffer.unmap()
  return { buffer, starts }
}

/** The new rows are padded with zeros to whole quads. */
export function transposed({ shape, values }: FloatArray): FloatArray {
  const [rows, columns] = shape as [number, number]
  const stride = 4 * quadsOf(rows)
  const turned = new Float32Array(columns * stride)
  for (let row = 0; row < rows; row++)
    for (let column = 0; column < columns; column++)
      turned[column * stride + row] = values[row * columns + column]!
  return { shape: [columns, stride], values: turned }
}
