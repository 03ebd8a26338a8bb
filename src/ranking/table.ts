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
  for (const row of rows) for (const features of row) at = write(features, values, at)
  return { columns, values }
}

/** Returns where it stopped. */
function write(features: Features, values: Float32Array, at: number): number {
  for (const name in features) {
    const value = features[name]!
    if (typeof value === 'number') values[at++] = value
    else if (typeof value === 'boolean') values[at++] = value ? 1 : 0
    else for (let i = 0; i < value.length; i++) values[at++] = value[i]!
  }
  return at
}
