// Feature templates. 'word-1 shape' joins the previous unit's `word` with this unit's `shape`.

import type { Features } from './chain.ts'
import { hashText, mix } from './hash.ts'

/** One number for each unit of a sentence, under each name. */
export type Columns<Name extends string> = Record<Name, readonly number[]>

const BEYOND_SENTENCE = -1

/** Parses the templates once; the result hashes a sentence's features. */
export function featureHasher<Name extends string>(
  templates: readonly string[],
): (columns: Columns<Name>, length: number) => Features {
  const parsed = templates.map((template, i) => ({
    seed: mix(hashText(template), i),
    parts: Array.from(template.matchAll(/(\w+)([-+]\d)?/g), ([, name, offset]) => ({
      name: name as Name,
      offset: Number(offset ?? 0),
    })),
  }))

  return (columns, length) => {
    const keys = new Int32Array(parsed.length * length)
    let at = 0
    for (const { seed, parts } of parsed) {
      for (let i = 0; i < length; i++) keys[at + i] = seed
      for (const { name, offset } of parts) {
        const column = columns[name]
        for (let i = 0, j = offset; i < length; i++, j++) {
          keys[at + i] = mix(keys[at + i]!, j >= 0 && j < length ? column[j]! : BEYOND_SENTENCE)
        }
      }
      at += length
    }
    return { length, keys }
  }
}
