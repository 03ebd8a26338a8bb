// Feature templates. 'word-1 shape' joins the previous unit's `word` with this unit's `shape`.

import type { Features } from './chain.ts'
import { hashText, mix } from './hash.ts'

/** One number for each unit of a sentence, under each name. */
export type Columns<Name extends string> = Record<Name, readonly number[]>

const BEYOND_SENTENCE = -1
const PART = /(\w+)([-+]\d)?/g
/** The most that an offset's one digit can say. */
const FARTHEST = 9

/** Parses the templates once; the result hashes a sentence's features. */
export function featureHasher<Name extends string>(
  templates: readonly string[],
): (columns: Columns<Name>, length: number) => Features {
  const partsOf = (template: string): RegExpExecArray[] => [...template.matchAll(PART)]
  const names = [...new Set(templates.flatMap(partsOf).map(([, name]) => name as Name))]
  const parsed = templates.map((template, i) => ({
    seed: mix(hashText(template), i),
    parts: partsOf(template).map(([, name, offset]) => ({
      column: names.indexOf(name as Name),
      offset: Number(offset ?? 0),
    })),
  }))

  return (columns, length) => {
    // The columns end to end, with a margin around each.
    const stride = length + FARTHEST
    const values = new Int32Array(FARTHEST + names.length * stride).fill(BEYOND_SENTENCE)
    names.forEach((name, column) => values.set(columns[name], FARTHEST + column * stride))

    const keys = new Int32Array(parsed.length * length)
    let at = 0
    for (const { seed, parts } of parsed) {
      for (let i = 0; i < length; i++) keys[at + i] = seed
      for (const { column, offset } of parts) {
        mixInto(keys, at, values, FARTHEST + column * stride + offset, length)
      }
      at += length
    }
    return { length, keys }
  }
}

function mixInto(
  keys: Int32Array,
  at: number,
  values: Int32Array,
  from: number,
  count: number,
): void {
  for (let i = 0; i < count; i++) keys[at + i] = mix(keys[at + i]!, values[from + i]!)
}
