// What a headline may say. A fluent network will readily write a likely number or name, so the
// search follows only drafts that pass these checks.

import type { Passage } from './features.ts'

export interface Guard {
  mayWrite: (key: string) => boolean
  /** `keys` without its last word has passed already. */
  mayContinue: (keys: readonly string[]) => boolean
}

const FIGURE = String.raw`\d+(?:[.,:/]\d+)*[多余十百千万亿]*[%‰]?`
const NUMERAL = '[零〇一二两三四五六七八九十百千万亿]+'
const UNIT =
  '个月|个百分点|小时|分钟|季度|公里|[美欧港日]元|英镑|[年月日号时点天周岁元人名家次倍吨米级股届成]'
const QUANTITY = new RegExp(`(${FIGURE}|${NUMERAL})(?:${UNIT})?`, 'gu')
const REPEATED = /(\p{L}{4}).*\1/u
const PERSON = /^nr/
const OPENERS = '(《【「[<〈'
const CLOSERS = ')》】」]>〉'
const ENDS_WELL = /[\p{L}\p{N}%‰"?!)》】」〉]$/u

/** `plainWords` name and count nothing. Any other word must be found in the text. */
export function guardOf({ keys, pos }: Passage, plainWords: ReadonlySet<string>): Guard {
  const text = joinKeys(keys)
  const quantities = new Set([...text.matchAll(QUANTITY)].flatMap(([all, bare]) => [all, bare]))
  const people = new Set(keys.filter((_, place) => PERSON.test(pos[place]!)))
  const isNamePart = (key: string): boolean =>
    key.length === 1 && /\p{sc=Han}/u.test(key) && !plainWords.has(key)
  return {
    mayWrite: (key) =>
      plainWords.has(key) || (/\p{sc=Han}/u.test(key) ? text.includes(key) : keys.includes(key)),

    mayContinue(draft) {
      const [before, last] = [draft.at(-2), draft.at(-1)!]
      if (before === undefined && !/^[\p{L}\p{N}"《【「]/u.test(last)) return false
      const pair = before === undefined ? [] : [before, last]
      const coinsName = pair.some((key) => people.has(key)) && pair.some(isNamePart)
      if (coinsName && !text.includes(pair.join(''))) return false
      if (last.length > 1 && countOf(last, draft) > Math.max(1, countOf(last, keys))) return false
      const headline = joinKeys(draft)
      const stutters = before === last || REPEATED.test(headline)
      return !stutters && (headline.match(QUANTITY) ?? []).every((found) => quantities.has(found))
    },
  }
}

/** Whether a headline could end here: on no comma, and with its brackets and quotations closed. */
export function isWhole(keys: readonly string[]): boolean {
  const open: string[] = []
  for (const key of keys) {
    if (key === open.at(-1)) open.pop()
    else if (key === '"') open.push(key)
    else if (OPENERS.includes(key)) open.push(CLOSERS[OPENERS.indexOf(key)]!)
    else if (CLOSERS.includes(key)) return false
  }
  return open.length === 0 && ENDS_WELL.test(keys.at(-1) ?? '')
}

/** Words in letters or digits need a space between them; Chinese needs none. */
export function needsSpace(before: string | undefined, key: string): boolean {
  return /[a-z\d]$/.test(before ?? '') && /^[a-z\d]/.test(key)
}

function countOf(key: string, keys: readonly string[]): number {
  return keys.filter((each) => each === key).length
}

function joinKeys(keys: readonly string[]): string {
  return keys.map((key, i) => (needsSpace(keys[i - 1], key) ? ` ${key}` : key)).join('')
}
