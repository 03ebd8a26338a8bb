// Matrix products on 16-bit integers, where one instruction does eight multiplications, not four.
// Each row on the left and each column on the right is scaled to a Euclidean length of 32,767. By
// Cauchy-Schwarz no sum can then overflow, however deep the product is.

import { multiplyAdd, sumOfLanes } from './activations'
import { FLOAT, PANEL, PANEL_ROW, VECTOR } from './product'

const LENGTH: f32 = 32767
/** Added to a float, 1.5 · 2^23 rounds it to a whole number and leaves that in the low bits. */
const ROUNDER: f32 = 12582912
/** The bytes of two integers, neighbours in depth. */
const PAIR: u32 = 4
const BLOCK_ROWS: u32 = 64

/** The bytes of a quantised row: its scale, then its pairs. A panel is sixteen of them, interleaved. */
export function quantizedBytes(depth: u32): u32 {
  return FLOAT + ((depth + 1) >> 1) * PAIR
}

/** Quantises `batch` matrices of whole panels. Each starts where its floats would, and fills half. */
export function quantize(
  matrix: u32,
  out: u32,
  _scratch: u32,
  batch: u32,
  depth: u32,
  columns: u32,
): void {
  const stride = columns * FLOAT
  for (let i: u32 = 0; i < batch; i++, matrix += depth * stride, out += depth * stride) {
    for (let first: u32 = 0; first < columns; first += 4) {
      const inPanel = first % PANEL
      const to = out + (first - inPanel) * quantizedBytes(depth) + inPanel * FLOAT
      quantizeColumns(to, matrix + first * FLOAT, depth, stride)
    }
  }
}

function quantizeColumns(to: u32, four: u32, depth: u32, stride: u32): void {
  let squares = f32x4.splat(0)
  for (let k: u32 = 0; k < depth; k++) {
    const values = v128.load(four + k * stride)
    squares = multiplyAdd(values, values, squares)
  }
  const scale = scaleOf(squares)
  const inverse = f32x4.div(f32x4.splat(1), scale)
  v128.store(to, scale)
  for (let k: u32 = 0; k < depth; k += 2) {
    const even = levels(v128.load(four + k * stride), inverse)
    const odd = k + 1 < depth ? levels(v128.load(four + (k + 1) * stride), inverse) : i32x4.splat(0)
    to += PANEL_ROW
    v128.store(to, v128.or(v128.and(even, i32x4.splat(0xffff)), i32x4.shl(odd, 16)))
  }
}

/** As `quantize`, of the transpose, with zeros to fill the last panel. `row` holds `depth` floats. */
export function quantizeTransposed(
  matrix: u32,
  out: u32,
  row: u32,
  columns: u32,
  depth: u32,
): void {
  const bytes = quantizedBytes(depth)
  for (let column: u32 = 0; column < columns || column % PANEL > 0; column++) {
    if (column < columns) quantizeRow(row, matrix + column * depth * FLOAT, depth)
    else memory.fill(row, 0, bytes)
    const inPanel = column % PANEL
    const to = out + (column - inPanel) * bytes + inPanel * FLOAT
    for (let at: u32 = 0; at < bytes; at += PAIR) store<u32>(to + at * PANEL, load<u32>(row + at))
  }
}

/** It may write four bytes past the row. */
export function quantizeRow(to: u32, row: u32, depth: u32): void {
  const whole = row + (depth & ~3) * FLOAT
  let tail = f32x4.splat(0)
  if (depth & 2) tail = v128.load64_zero(whole)
  if (depth & 1) {
    const last = row + (depth - 1) * FLOAT
    tail = depth & 2 ? v128.load32_lane(last, tail, 2) : v128.load32_zero(last)
  }

  let squares = f32x4.mul(tail, tail)
  for (let at = row; at < whole; at += VECTOR) {
    squares = multiplyAdd(v128.load(at), v128.load(at), squares)
  }
  const scale = scaleOf(sumOfLanes(squares))
  const inverse = f32x4.div(f32x4.splat(1), scale)
  v128.store32_lane(to, scale, 0)
  to += FLOAT
  for (let at = row; at < whole; at += VECTOR, to += 2 * PAIR) {
    storeLevels(to, levels(v128.load(at), inverse))
  }
  if (depth & 3) storeLevels(to, levels(tail, inverse))
}

/** Never zero, and NaN stays NaN. */
function scaleOf(squares: v128): v128 {
  return f32x4.div(f32x4.sqrt(f32x4.add(squares, f32x4.splat(1e-30))), f32x4.splat(LENGTH))
}

function levels(values: v128, inverse: v128): v128 {
  return multiplyAdd(values, inverse, f32x4.splat(ROUNDER))
}

function storeLevels(to: u32, four: v128): void {
  v128.store64_lane(to, i16x8.shuffle(four, four, 0, 2, 4, 6, 0, 2, 4, 6), 0)
}

/**
 * out = left · right + bias, for each of `batch` pairs, with `right` from `quantize`. `scratch`
 * holds 64 * (depth + 1) floats.
 */
export function integerProduct(
  left: u32,
  right: u32,
  bias: u32,
  out: u32,
  scratch: u32,
  batch: u32,
  rows: u32,
  depth: u32,
  columns: u32,
  hasBias: bool,
): void {
  for (let pair: u32 = 0; pair < batch; pair++) {
    multiply(left, right, bias, out, scratch, rows, depth, columns, hasBias)
    left += rows * depth * FLOAT
    right += depth * columns * FLOAT
    out += rows * columns * FLOAT
  }
}

function multiply(
  left: u32,
  right: u32,
  bias: u32,
  out: u32,
  scratch: u32,
  rows: u32,
  depth: u32,
  columns: u32,
  hasBias: bool,
): void {
  const rowBytes = quantizedBytes(depth)
  const stride = columns * FLOAT
  for (let top: u32 = 0; top < rows; top += BLOCK_ROWS) {
    const tall = min(BLOCK_ROWS, rows - top)
    for (let i: u32 = 0; i < tall; i++) {
      quantizeRow(scratch + i * rowBytes, left + (top + i) * depth * FLOAT, depth)
      if (hasBias) memory.copy(out + (top + i) * stride, bias, stride)
    }
    if (!hasBias) memory.fill(out + top * stride, 0, tall * stride)

    for (let first: u32 = 0; first < columns; first += PANEL) {
      const panel = right + first * rowBytes
      const to = out + top * stride + first * FLOAT
      let i: u32 = 0
      for (; i + 1 < tall; i += 2) {
        addTile(to + i * stride, stride, scratch + i * rowBytes, panel, rowBytes)
      }
      if (i < tall)
        addIntegerRowProduct(to + i * stride, scratch + i * rowBytes, panel, depth, PANEL)
    }
  }
}

/** One row from `quantizeRow` times whole panels. */
export function addIntegerRowProduct(
  out: u32,
  row: u32,
  panel: u32,
  depth: u32,
  columns: u32,
): void {
  const rowEnd = row + quantizedBytes(depth)
  for (const end = out + columns * FLOAT; out < end; out += PANEL_ROW) {
    const scales = panel
    let a0 = i32x4.splat(0),
      a1 = a0,
      a2 = a0,
      a3 = a0
    panel += PANEL_ROW
    for (let at = row + FLOAT; at < rowEnd; at += PAIR, panel += PANEL_ROW) {
      const a = v128.load32_splat(at)
      a0 = addDot(a, v128.load(panel), a0)
      a1 = addDot(a, v128.load(panel, 16), a1)
      a2 = addDot(a, v128.load(panel, 32), a2)
      a3 = addDot(a, v128.load(panel, 48), a3)
    }
    inline.always(addSums(out, row, scales, a0, a1, a2, a3))
  }
}

/** Two rows by one panel. */
function addTile(out: u32, outStride: u32, row: u32, panel: u32, rowBytes: u32): void {
  let a0 = i32x4.splat(0),
    a1 = a0,
    a2 = a0,
    a3 = a0,
    b0 = a0,
    b1 = a0,
    b2 = a0,
    b3 = a0
  const next = row + rowBytes
  let from = panel + PANEL_ROW
  for (let at = row + FLOAT; at < next; at += PAIR, from += PANEL_ROW) {
    const a = v128.load32_splat(at)
    const b = v128.load32_splat(at + rowBytes)
    let right = v128.load(from)
    a0 = addDot(a, right, a0)
    b0 = addDot(b, right, b0)
    right = v128.load(from, 16)
    a1 = addDot(a, right, a1)
    b1 = addDot(b, right, b1)
    right = v128.load(from, 32)
    a2 = addDot(a, right, a2)
    b2 = addDot(b, right, b2)
    right = v128.load(from, 48)
    a3 = addDot(a, right, a3)
    b3 = addDot(b, right, b3)
  }
  inline.always(addSums(out, row, panel, a0, a1, a2, a3))
  inline.always(addSums(out + outStride, next, panel, b0, b1, b2, b3))
}

function addDot(a: v128, b: v128, sums: v128): v128 {
  return i32x4.add(sums, i32x4.dot_i16x8_s(a, b))
}

function addSums(out: u32, row: u32, scales: u32, s0: v128, s1: v128, s2: v128, s3: v128): void {
  const scale = v128.load32_splat(row)
  inline.always(addScaled(out, s0, scale, scales))
  inline.always(addScaled(out + 16, s1, scale, scales + 16))
  inline.always(addScaled(out + 32, s2, scale, scales + 32))
  inline.always(addScaled(out + 48, s3, scale, scales + 48))
}

function addScaled(out: u32, sums: v128, rowScale: v128, columnScales: u32): void {
  const scaled = f32x4.mul(f32x4.convert_i32x4_s(sums), rowScale)
  v128.store(out, multiplyAdd(scaled, v128.load(columnScales), v128.load(out)))
}
