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
  // The tables outgrow the processor's caches. Loops with no branches let its reads overlap, so the
  // slots are fetched first, and each row's first cell next.
  const rows = new Int32Array(keys.length)
  const mask = slots.length - 2
  for (let i = 0; i < rows.length; i++) rows[i] = slots[keys[i]! & mask]!
  for (let i = 0; i < rows.length; i++) {
    const slot = rows[i] === keys[i] ? keys[i]! & mask : slotOf(slots, keys[i]!)
    rows[i] = slots[slot + 1]!
  }
  const sums = new Int32Array(count * width)
  for (let first = 0; first < rows.length; first += count) {
    for (let unit = 0, at = 0; unit < count; unit++, at += width) {
      const row = rows[first + unit]!
      for (let i = 2 * (row >>> 8), end = i + 2 * (row & 0xff); i < end; i += 2) {
        sums[at + cells[i]!]! += cells[i + 1]!
      }
    }
  }
  return sums
}

function slotOf(slots: Int32Array, key: number): number {
  const mask = slots.length - 2
  let slot = key & mask
  while (slots[slot + 1] !== 0 && slots[slot] !== key) slot = (slot + 2) & mask
  return slot
}
