// Matrix products, out += left · right. The right matrix is first packed into panels of sixteen
// columns, so that the inner loops read it in order and keep their sums in registers.

import { multiplyAdd } from './activations'

export const FLOAT: u32 = 4
export const VECTOR: u32 = 16
/** The columns in a panel, and the bytes in one of its rows. */
export const PANEL: u32 = 16
export const PANEL_ROW: u32 = PANEL * FLOAT

/** Packs a [depth, columns] matrix. Swapping the strides packs its transpose. */
export function pack(
  packed: u32,
  matrix: u32,
  depth: u32,
  columns: u32,
  depthStride: u32,
  columnStride: u32,
): void {
  for (let first: u32 = 0; first < columns; first += PANEL) {
    const filled = min(PANEL, columns - first)
    for (let k: u32 = 0; k < depth; k++, packed += PANEL_ROW) {
      const from = matrix + k * depthStride + first * columnStride
      if (filled === PANEL && columnStride === FLOAT) {
        v128.store(packed, v128.load(from))
        v128.store(packed, v128.load(from, 16), 16)
        v128.store(packed, v128.load(from, 32), 32)
        v128.store(packed, v128.load(from, 48), 48)
      } else {
        for (let j: u32 = 0; j < PANEL; j++) {
          store<f32>(packed + j * FLOAT, j < filled ? load<f32>(from + j * columnStride) : 0)
        }
      }
    }
  }
}

/** One row times a packed matrix of even depth and whole panels. */
export function addRowProduct(out: u32, row: u32, packed: u32, depth: u32, columns: u32): void {
  const rowEnd = row + depth * FLOAT
  for (const end = out + columns * FLOAT; out < end; out += PANEL_ROW) {
    // Even and odd rows have sums of their own, so that no addition waits for the one before.
    let a0 = v128.load(out),
      a1 = v128.load(out, 16),
      a2 = v128.load(out, 32),
      a3 = v128.load(out, 48)
    let b0 = f32x4.splat(0),
      b1 = b0,
      b2 = b0,
      b3 = b0
    for (let at = row; at < rowEnd; at += 2 * FLOAT, packed += 2 * PANEL_ROW) {
      const even = v128.load32_splat(at)
      a0 = multiplyAdd(even, v128.load(packed), a0)
      a1 = multiplyAdd(even, v128.load(packed, 16), a1)
      a2 = multiplyAdd(even, v128.load(packed, 32), a2)
      a3 = multiplyAdd(even, v128.load(packed, 48), a3)
      const odd = v128.load32_splat(at, 4)
      b0 = multiplyAdd(odd, v128.load(packed, 64), b0)
      b1 = multiplyAdd(odd, v128.load(packed, 80), b1)
      b2 = multiplyAdd(odd, v128.load(packed, 96), b2)
      b3 = multiplyAdd(odd, v128.load(packed, 112), b3)
    }
    storePanelRow(out, f32x4.add(a0, b0), f32x4.add(a1, b1), f32x4.add(a2, b2), f32x4.add(a3, b3))
  }
}

/** A strided [rows, depth] matrix times a packed one of whole panels. */
export function addProduct(
  out: u32,
  outStride: u32,
  left: u32,
  rowStride: u32,
  depthStride: u32,
  packed: u32,
  rows: u32,
  depth: u32,
  columns: u32,
): void {
  for (let first: u32 = 0; first < columns; first += PANEL, packed += depth * PANEL_ROW) {
    for (let i: u32 = 0; i < rows; i += 2) {
      // An odd last row is paired with itself.
      const next = min(i + 1, rows - 1)
      addTile(
        out + i * outStride + first * FLOAT,
        out + next * outStride + first * FLOAT,
        left + i * rowStride,
        left + next * rowStride,
        depthStride,
        packed,
        depth,
      )
    }
  }
}

/** Two rows by one panel: eight sums, which with their operands fill x86's sixteen registers. */
function addTile(
  outA: u32,
  outB: u32,
  rowA: u32,
  rowB: u32,
  depthStride: u32,
  panel: u32,
  depth: u32,
): void {
  let a0 = v128.load(outA),
    a1 = v128.load(outA, 16),
    a2 = v128.load(outA, 32),
    a3 = v128.load(outA, 48)
  let b0 = v128.load(outB),
    b1 = v128.load(outB, 16),
    b2 = v128.load(outB, 32),
    b3 = v128.load(outB, 48)
  for (const end = panel + depth * PANEL_ROW; panel < end; panel += PANEL_ROW) {
    const a = v128.load32_splat(rowA)
    const b = v128.load32_splat(rowB)
    let right = v128.load(panel)
    a0 = multiplyAdd(a, right, a0)
    b0 = multiplyAdd(b, right, b0)
    right = v128.load(panel, 16)
    a1 = multiplyAdd(a, right, a1)
    b1 = multiplyAdd(b, right, b1)
    right = v128.load(panel, 32)
    a2 = multiplyAdd(a, right, a2)
    b2 = multiplyAdd(b, right, b2)
    right = v128.load(panel, 48)
    a3 = multiplyAdd(a, right, a3)
    b3 = multiplyAdd(b, right, b3)
    rowA += depthStride
    rowB += depthStride
  }
  storePanelRow(outA, a0, a1, a2, a3)
  storePanelRow(outB, b0, b1, b2, b3)
}

function storePanelRow(out: u32, v0: v128, v1: v128, v2: v128, v3: v128): void {
  v128.store(out, v0)
  v128.store(out, v1, 16)
  v128.store(out, v2, 32)
  v128.store(out, v3, 48)
}
