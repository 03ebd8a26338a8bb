// Reads one number, in digits, in words or in both: 1.500, twenty-five, 2 triệu rưỡi, 1亿2000万.

import { total } from '../sources/scale.ts'
import type { TaggedToken } from '../tagger/labels.ts'
import { isUnspaced } from '../tagger/unspaced.ts'
import { fold } from '../text/fold.ts'
import type { Numerals } from './numerals.ts'

/** A token, or part of one such as 9.200m or four-year: digits, letters or a mark. */
export interface Piece {
  key: string
  /** The index of its token. */
  at: number
  start: number
  end: number
  pos: string
}

export interface Amount {
  value: number
  /** The place of its last digit that is not a trailing zero: 100 for 2,500, and 0.1 for 2.5. */
  step: number
  /** The piece after its last. */
  to: number
}

const PIECE = /\p{Nd}+(?:[.,]\p{Nd}+)*|[\p{L}\p{M}\p{Cf}]+|./gu
const GROUPED = /^[1-9]\d{0,2}(?:([.,])\d{2,3})*([.,])\d{3}$/
/** In pieces. No number is longer, and an endless run of number words must not take quadratic time. */
const LONGEST = 24

export function piecesOf(token: TaggedToken, at: number): Piece[] {
  const { text, key, shape, start, end, pos } = token
  if (shape === 'symbol' || isUnspaced(token)) return [{ key, at, start, end, pos }]
  return Array.from(text.matchAll(PIECE), ({ 0: piece, index }) => {
    const from = start + index
    return { key: fold(piece), at, start: from, end: from + piece.length, pos }
  })
}

export function isDigits(piece: Piece | undefined): boolean {
  return /^\d/.test(piece?.key ?? '')
}

/** Where the text can be read in two ways, as 5m or a Vietnamese 1,500 can, `other` picks the rarer. */
export function readAmount(
  pieces: readonly Piece[],
  from: number,
  numerals: Numerals,
  other: boolean,
): Amount | undefined {
  const { numbers, scales, links, doubtful, numeralPos, unitsAfter } = numerals
  /** Each is smaller than the one before, and they add up. */
  const groups: number[] = []
  /** The next number must be below this to be part of the same one. */
  let room = Infinity
  let to = from

  function scaleAt(i: number): number | undefined {
    const key = pieces[i]?.key ?? ''
    const isLetters = /^[a-z]{1,2}$/.test(key)
    if ((isLetters && !isDigits(pieces[i - 1])) || (other && unitsAfter.has(key))) return undefined
    return scales.get(key)
  }

  /** But the m of 1m85 is for metres. */
  function isGluedToScale(i: number): boolean {
    const { key, end } = pieces[i - 1]!
    return end === pieces[i]!.start && scales.has(key) && !/^[a-z]$/.test(key)
  }

  for (let i = from; i < Math.min(pieces.length, from + LONGEST); i++) {
    const { key, pos } = pieces[i]!
    const word = doubtful.has(key) && pos !== numeralPos ? undefined : numbers.get(key)
    const scale = scaleAt(i)
    if (scale) {
      let multiplied = groups.pop() ?? 1
      if (multiplied > scale && room < Infinity && room > scale) {
        groups.push(multiplied) // 一百十
        multiplied = 1
      }
      while ((groups.at(-1) ?? Infinity) < scale) multiplied += groups.pop()!
      groups.push(multiplied * scale)
      room = scale
    } else if (isDigits(pieces[i])) {
      const value = valueOfDigits(key, numerals.decimalMark, other)
      if (Number.isNaN(value) || (i > from && value >= room)) break
      // 7万5000 is one number, and 7万5 is short for it.
      const closes = i > from && !scaleAt(i + 1)
      if (closes && !isGluedToScale(i)) break
      groups.push(closes && key.length === 1 ? (value * room) / 10 : value)
      room = 0
    } else if (word !== undefined && word < room) {
      groups.push(word)
      room = word >= 10 && word % 10 === 0 ? 10 : 0
    } else if (key === numerals.andAHalf && i > from) {
      groups.push(Math.max(room, 1) / 2)
    } else if (links.has(key) && i > from && i === to && (room > 0 || scaleAt(i + 1))) {
      continue
    } else break
    to = i + 1
  }
  const value = Number(total(groups, (group) => group).toPrecision(13))
  return to > from ? { value, step: stepOf(value), to } : undefined
}

function valueOfDigits(digits: string, decimalMark: string, other: boolean): number {
  const [, earlier, last] = GROUPED.exec(digits) ?? []
  const isWhole = earlier ? earlier === last : last && (last !== decimalMark || other)
  if (isWhole) return Number(digits.replace(/\D/g, ''))
  return Number(digits.replace(/[.,](?=.*[.,])/g, '').replace(',', '.'))
}

function stepOf(value: number): number {
  const [digits, exponent] = value.toExponential().split('e')
  return 10 ** (Number(exponent) - (digits!.split('.')[1]?.length ?? 0))
}
