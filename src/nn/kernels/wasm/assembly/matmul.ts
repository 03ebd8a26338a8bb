// A general matrix product, cut into blocks that stay in the processor's caches.

import { addProduct, FLOAT, pack, PANEL, PANEL_ROW } from './product'

/** A panel this deep is 16 KB, half of a small first-level cache. */
const BLOCK_DEPTH: u32 = 256
const BLOCK_ROWS: u32 = 128
const BLOCK_COLUMNS: u32 = 128

/**
 * out = left · right + bias, for each of `batch` pairs. Either matrix may be stored transposed.
 * `scratch` holds the packed block and one edge panel: (256 + 16) * 128 floats.
 */
export function matMul(
  left: u32,
  right: u32,
  bias: u32,
  out: u32,
  scratch: u32,
  batch: u32,
  rows: u32,
  depth: u32,
  columns: u32,
  transposeLeft: bool,
  transposeRight: bool,
  hasBias: bool,
): void {
  const outStride = columns * FLOAT
  const leftRowStride = transposeLeft ? FLOAT : depth * FLOAT
  const leftDepthStride = transposeLeft ? rows * FLOAT : FLOAT
  const rightDepthStride = transposeRight ? FLOAT : columns * FLOAT
  const rightColumnStride = transposeRight ? depth * FLOAT : FLOAT
  const packed = scratch
  const edge = packed + BLOCK_DEPTH * BLOCK_COLUMNS * FLOAT

  for (let pair: u32 = 0; pair < batch; pair++) {
    if (hasBias)
      for (let i: u32 = 0; i < rows; i++) memory.copy(out + i * outStride, bias, outStride)
    else memory.fill(out, 0, rows * outStride)

    for (let k: u32 = 0; k < depth; k += BLOCK_DEPTH) {
      const deep = min(BLOCK_DEPTH, depth - k)
      const leftBlock = left + k * leftDepthStride
      for (let j: u32 = 0; j < columns; j += BLOCK_COLUMNS) {
        const wide = min(BLOCK_COLUMNS, columns - j)
        const whole = wide - (wide % PANEL)
        const rightBlock = right + k * rightDepthStride + j * rightColumnStride
        pack(packed, rightBlock, deep, wide, rightDepthStride, rightColumnStride)

        for (let i: u32 = 0; i < rows; i += BLOCK_ROWS) {
          const tall = min(BLOCK_ROWS, rows - i)
          const from = leftBlock + i * leftRowStride
          const to = out + i * outStride + j * FLOAT
          addProduct(to, outStride, from, leftRowStride, leftDepthStride, packed, tall, deep, whole)
          if (whole === wide) continue

          // A panel that overhangs the last column is worked on aside.
          const panel = packed + whole * deep * FLOAT
          const bytes = (wide - whole) * FLOAT
          copyRows(edge, PANEL_ROW, to + whole * FLOAT, outStride, tall, bytes)
          addProduct(
            edge,
            PANEL_ROW,
            from,
            leftRowStride,
            leftDepthStride,
            panel,
            tall,
            deep,
            PANEL,
          )
          copyRows(to + whole * FLOAT, outStride, edge, PANEL_ROW, tall, bytes)
        }
      }
    }
    left += rows * depth * FLOAT
    right += depth * columns * FLOAT
    out += rows * outStride
  }
}

export function copyRows(
  to: u32,
  toStride: u32,
  from: u32,
  fromStride: u32,
  rows: u32,
  bytes: u32,
): void {
  for (let i: u32 = 0; i < rows; i++) memory.copy(to + i * toStride, from + i * fromStride, bytes)
}
