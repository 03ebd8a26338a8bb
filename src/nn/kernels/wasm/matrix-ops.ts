// The SIMD routines as ops on an arena's matrices. Unlike tfjs's, they check no shapes and cost next
// to nothing to call. Each makes its result in the current scope.

import { CELL, type Matrix } from './arena.ts'
import { BLOCK_ROWS, gruScratch, MATMUL_SCRATCH, PANEL } from './routines.ts'

/** x W + b. `weight` may be quantised. */
export function linear(x: Matrix, weight: Matrix, bias?: Matrix): Matrix {
  const { rows, columns: depth } = x
  const { columns, isQuantized } = weight
  const { integerProduct, matMul } = x.arena.routines
  const out = x.arena.reserve(rows, columns)
  const scratch = scratchFor(x, isQuantized ? BLOCK_ROWS * (depth + 1) : MATMUL_SCRATCH)
  const [addend, hasBias] = bias ? [bias.at, 1] : [0, 0]
  if (isQuantized) {
    integerProduct(x.at, weight.at, addend, out.at, scratch, 1, rows, depth, columns, hasBias)
  } else matMul(x.at, weight.at, addend, out.at, scratch, 1, rows, depth, columns, 0, 0, hasBias)
  return out
}

/**
 * In place, as 16-bit integers, if its columns are whole panels. It then serves only as a weight.
 * `stacked` matrices, one above the other, are quantised each by itself.
 */
export function quantize(matrix: Matrix, stacked = 1): Matrix {
  const { arena, at, rows, columns } = matrix
  if (columns % PANEL !== 0) return matrix
  arena.scope(() => {
    const floats = stack([matrix])
    arena.routines.quantize(floats.at, at, 0, stacked, rows / stacked, columns)
  })
  return { ...matrix, isQuantized: true }
}

/** The transpose, quantised, with columns of zeros added to make whole panels. */
export function quantizeTransposed({ arena, at, rows, columns }: Matrix): Matrix {
  const out = arena.reserve(columns, inPanels(rows))
  arena.routines.quantizeTransposed(at, out.at, scratchFor(out, columns), rows, columns)
  return { ...out, isQuantized: true }
}

export function inPanels(size: number): number {
  return Math.ceil(size / PANEL) * PANEL
}

/** An operand with one row or one column is repeated to the size of the other. */
export function add(a: Matrix, b: Matrix): Matrix {
  return combine(a, b, 0)
}

/** Cell by cell, with operands as for `add`. */
export function multiply(a: Matrix, b: Matrix): Matrix {
  return combine(a, b, 1)
}

function combine(a: Matrix, b: Matrix, isProduct: number): Matrix {
  const out = a.arena.reserve(Math.max(a.rows, b.rows), Math.max(a.columns, b.columns))
  const shape = [1, out.rows, out.columns]
  a.arena.routines.combine(a.at, b.at, out.at, 0, isProduct, ...shape, ...strides(a), ...strides(b))
  return out
}

function strides({ rows, columns }: Matrix): number[] {
  return [0, rows > 1 ? columns * CELL : 0, columns > 1 ? CELL : 0]
}

/** In place. */
export function tanh(x: Matrix): Matrix {
  x.arena.routines.tanhAll(x.at, x.at, 0, x.rows * x.columns)
  return x
}

/** In place. */
export function sigmoid(x: Matrix): Matrix {
  x.arena.routines.sigmoidAll(x.at, x.rows * x.columns)
  return x
}

/** In place. */
export function relu(x: Matrix): Matrix {
  x.arena.routines.reluAll(x.at, x.rows * x.columns)
  return x
}

/** Of each row. */
export function softmax({ arena, at, rows, columns }: Matrix): Matrix {
  const out = arena.reserve(rows, columns)
  arena.routines.softmaxRows(at, out.at, rows, columns)
  return out
}

/** Each row's largest cell, as one row. */
export function rowMaxima({ arena, at, rows, columns }: Matrix): Matrix {
  const out = arena.reserve(1, rows)
  arena.routines.rowMaxima(at, out.at, rows, columns)
  return out
}

export function transpose(matrix: Matrix): Matrix {
  const { arena, at, rows, columns } = matrix
  if (rows === 1 || columns === 1) return { ...matrix, rows: columns, columns: rows }
  const out = arena.reserve(columns, rows)
  arena.routines.transpose(at, out.at, rows, columns)
  return out
}

/** Side by side. */
export function concat(parts: Matrix[]): Matrix {
  const { arena, rows } = parts[0]!
  const out = arena.reserve(rows, sumOf(parts, 'columns'))
  let to = out.at
  for (const { at, columns } of parts) {
    arena.routines.copyRows(to, out.columns * CELL, at, columns * CELL, rows, columns * CELL)
    to += columns * CELL
  }
  return out
}

/** One above the other. */
export function stack(parts: Matrix[]): Matrix {
  const { arena, columns } = parts[0]!
  const out = arena.reserve(sumOf(parts, 'rows'), columns)
  let row = 0
  for (const part of parts) copyInto(rowsOf(out, row, (row += part.rows)), part)
  return out
}

export function gather(table: Matrix, rows: readonly number[]): Matrix {
  const { arena, at, columns } = table
  const out = arena.reserve(rows.length, columns)
  const bytes = columns * CELL
  rows.forEach((row, i) =>
    arena.routines.copyRows(out.at + i * bytes, 0, at + row * bytes, 0, 1, bytes),
  )
  return out
}

/** Shares the cells. */
export function rowsOf(matrix: Matrix, from: number, to: number): Matrix {
  return { ...matrix, at: matrix.at + from * matrix.columns * CELL, rows: to - from }
}

/** Fills the start of `to`. */
export function copyInto(to: Matrix, { arena, at, rows, columns }: Matrix): void {
  arena.routines.copyRows(to.at, 0, at, 0, 1, rows * columns * CELL)
}

/** A copy that outlasts the scope. */
export function read(matrix: Matrix): Float32Array {
  return matrix.arena.floats(matrix).slice()
}

/** As `biGru` in ../gru.ts, on one sequence. `recurrent` is two stacked and quantised. */
export function biGru(projected: Matrix, recurrent: Matrix): Matrix {
  const { arena, at, rows } = projected
  const hidden = recurrent.rows / 2
  const lengths = arena.put(Int32Array.of(rows))
  const out = arena.reserve(rows, 2 * hidden)
  const scratch = scratchFor(out, gruScratch(hidden))
  arena.routines.biGru(at, recurrent.at, lengths.at, out.at, 0, scratch, 1, rows, hidden, 1, 0)
  return out
}

/** As `gruCell` in ../gru-cell.ts. `recurrent` is quantised. */
export function gruCell(projected: Matrix, state: Matrix, recurrent: Matrix): Matrix {
  const { arena, rows, columns } = state
  const out = arena.reserve(rows, columns)
  const scratch = scratchFor(out, gruScratch(columns))
  arena.routines.gruCell(projected.at, state.at, recurrent.at, out.at, scratch, rows, columns, 1)
  return out
}

/** The address of room that is good until the next matrix is made. */
export function scratchFor({ arena }: Matrix, cells: number): number {
  return arena.scope(() => arena.reserve(1, cells).at)
}

function sumOf(parts: Matrix[], side: 'rows' | 'columns'): number {
  return parts.reduce((sum, part) => sum + part[side], 0)
}
