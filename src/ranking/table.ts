// Named features as the rows of numbers that a network reads.

import type { Features } from '../sources/source.ts'

export interface Table {
  /** Such as `spans.strongest`, or `chunks.entity.2` for one of a group. Empty without rows. */
  columns: string[]
  values: Float32Array // [rows, columns]
}

/** Each row has one set of features for each of `groups`. */
export function toTable(rows: Features[][], groups: string[]): Table {
  const columns = (rows[0] ?? []).flatMap((features, group) =>
    Object.entries(features).flatMap(([feature, value]) => {
      const name = `${groups[group]}.${feature}`
      return typeof value === 'object' ? value.map((_, i) => `${name}.${i}`) : name
    }),
  )
  const values = new Float32Array(rows.length * columns.length)
  let at = 0
  for (const features of rows.flat()) {
    for (const value of Object.values(features)) {
      if (typeof value === 'object') for (const cell of value) values[at++] = cell
      else values[at++] = Number(value)
    }
  }
  return { columns, values }
}
