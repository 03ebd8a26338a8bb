// Memory of the SIMD routines' own, apart from tfjs. It is handed out like a stack, so a matrix costs
// nothing to make, and goes when the scope that made it ends.

import { compileRoutines, type Routines } from './routines.ts'

export const CELL = Float32Array.BYTES_PER_ELEMENT
const PAGE = 2 ** 16
const CACHE_LINE = 64

/** Row by row, in cells of four bytes. */
export interface Matrix {
  arena: Arena
  /** In bytes. */
  at: number
  rows: number
  columns: number
  isQuantized: boolean
}

export interface Arena {
  routines: Routines
  /** Its cells hold whatever was there before. */
  reserve(rows: number, columns: number): Matrix
  put(values: Float32Array | Int32Array, columns?: number): Matrix
  /** A view, which lasts only until the next matrix is made. */
  floats(matrix: Matrix): Float32Array
  /** Frees all that `work` makes. `work` must not be asynchronous. */
  scope<Result>(work: () => Result): Result
}

export async function openArena(): Promise<Arena> {
  return createArena(await compileRoutines())
}

/** `code` comes from `compileRoutines`. */
export function createArena(code: WebAssembly.Module): Arena {
  const memory = new WebAssembly.Memory({ initial: 1 })
  let { buffer } = memory
  // The routines take address 0 for none.
  let top = CACHE_LINE

  const arena: Arena = {
    routines: new WebAssembly.Instance(code, { env: { memory } }).exports as Routines,
    reserve(rows, columns) {
      const at = top
      // A routine may write one vector past the end.
      const end = at + Math.ceil((rows * columns * CELL) / CACHE_LINE + 1) * CACHE_LINE
      if (end > buffer.byteLength) {
        memory.grow(Math.ceil((1.25 * end - buffer.byteLength) / PAGE))
        buffer = memory.buffer
      }
      top = end
      return { arena, at, rows, columns, isQuantized: false }
    },
    put(values, columns = values.length) {
      const matrix = arena.reserve(values.length / columns, columns)
      const Cells = values instanceof Int32Array ? Int32Array : Float32Array
      new Cells(buffer, matrix.at, values.length).set(values)
      return matrix
    },
    floats: ({ at, rows, columns }) => new Float32Array(buffer, at, rows * columns),
    scope(work) {
      const start = top
      try {
        return work()
      } finally {
        top = start
      }
    },
  }
  return arena
}
