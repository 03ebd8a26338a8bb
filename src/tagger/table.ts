// A sparse matrix of bytes whose rows are found by hash. It holds the weights (feature by label) and
// the lexicon (phrase by fact).

/** The rows one after another, as they are stored. */
export interface Rows {
  keys: Int32Array
  /** How many cells each row has. */
  sizes: Uint8Array
  /** A column and its value for each cell. */
  cells: Int8Array
}

export interface Table extends Rows {
  /** Open addressing. A slot is a key, then the row's first cell << 8 | its size. */
  slots: Int32Array
}

export function indexRows(rows: Rows): Table {
  const { keys, sizes } = rows
  const slots = new Int32Array(2 ** Math.ceil(Math.log2(4 * keys.length + 4)))
  for (let row = 0, cell = 0; row < keys.length; cell += sizes[row++]!) {
    const slot = slotOf(slots, keys[row]!)
    slots[slot] = keys[row]!
    slots[slot + 1] = (cell << 8) | sizes[row]!
  }
  return { ...rows, slots }
}

/** Keeps the values that are not zero. */
export function tableOf(dense: Iterable<[key: number, values: ArrayLike<number>]>): Table {
  const [keys, sizes, cells]: [number[], number[], number[]] = [[], [], []]
  for (const [key, values] of dense) {
    const before = cells.length
    for (let column = 0; column < values.length; column++) {
      if (values[column]) cells.push(column, values[column]!)
    }
    if (cells.length === before) continue
    keys.push(key)
    sizes.push((cells.length - before) / 2)
  }
  return indexRows({
    keys: Int32Array.from(keys),
    sizes: Uint8Array.from(sizes),
    cells: Int8Array.from(cells),
  })
}

/** Room for `sumRows` to work in. */
const work = { rows: new Int32Array(), units: new Int32Array() }

/**
 * [count, width]: for each of `count` units, the sum of its keys' rows. `keys` is [any, count], and a
 * key with no row adds nothing.
 */
export function sumRows(
  { slots, cells }: Table,
  keys: Int32Array,
  count: number,
  width: number,
): Int32Array {
  if (work.rows.length < keys.length) [work.rows, work.units] = [keys.slice(), keys.slice()]
  const { rows, units } = work
  // The tables outgrow the processor's caches. Loops with no branches let its reads overlap, so the
  // slots are fetched first, and each row's first cell next.
  const mask = slots.length - 2
  for (let i = 0; i < keys.length; i++) rows[i] = slots[keys[i]! & mask]!
  let found = 0
  for (let first = 0; first < keys.length; first += count) {
    for (let unit = 0; unit < count; unit++) {
      const row = slots[slotOf(slots, keys[first + unit]!) + 1]!
      rows[found] = row
      units[found] = unit * width
      found += Number(row !== 0)
    }
  }
  const sums = new Int32Array(count * width)
  for (let i = 0; i < found; i++) {
    const first = 2 * (rows[i]! >>> 8)
    sums[units[i]! + cells[first]!]! += cells[first + 1]!
  }
  for (let i = 0; i < found; i++) {
    const row = rows[i]!
    const first = 2 * (row >>> 8)
    for (let cell = first + 2, end = first + 2 * (row & 0xff); cell < end; cell += 2) {
      sums[units[i]! + cells[cell]!]! += cells[cell + 1]!
    }
  }
  return sums
}

/** For `cellOf`. A key that the table lacks has an empty row. */
export function findRow({ slots }: Table, key: number): number {
  return slots[slotOf(slots, key) + 1]!
}

export function cellOf({ cells }: Table, row: number, column: number): number {
  for (let cell = 2 * (row >>> 8), end = cell + 2 * (row & 0xff); cell < end; cell += 2) {
    if (cells[cell] === column) return cells[cell + 1]!
  }
  return 0
}

/** In slots of a key and a value that is never 0: where the key is, or would go. */
export function slotOf(slots: Int32Array, key: number): number {
  const mask = slots.length - 2
  let slot = key & mask
  while (slots[slot + 1] !== 0 && slots[slot] !== key) slot = (slot + 2) & mask
  return slot
}
