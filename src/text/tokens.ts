// Tokens are what stands between spaces and punctuation: Vietnamese syllables, English words, single
// Han characters. Names with inner punctuation (TP.HCM, Covid-19, 1.500, O'Neill, C++) stay whole.

import { tokenKey } from './fold.ts'

export const SHAPES = ['lower', 'capitalised', 'upper', 'mixed', 'number', 'symbol'] as const
/** `mixed` is iPhone or U23; `symbol` is punctuation, emoji, links and e-mail addresses. */
export type Shape = (typeof SHAPES)[number]

export interface Token {
  /** As typed: `source.slice(start, end)`. */
  text: string
  /** Equal for all spellings of the token; see `tokenKey`. */
  key: string
  shape: Shape
  start: number
  end: number
}

const CHARACTER = String.raw`(?:(?!\p{sc=Han})[\p{L}\p{N}])`
const RUN = String.raw`${CHARACTER}(?:\p{Cf}{0,8}(?:${CHARACTER}|\p{M}))*`
const END = String.raw`(?!${CHARACTER}|\p{M})`
const JOINER = [
  String.raw`[-‐‑‒–&]`,
  String.raw`['’](?![sS]${END})`, // O'Neill, but not a possessive
  String.raw`(?<=\p{N})[.,:/](?=\p{N})`,
  String.raw`(?<=\p{Lu})\.(?=\p{N})`, // XBB.1.5
  String.raw`(?<=\p{Lu}|Tp)\.(?=\p{Lu}[\p{Lu}\p{N}]*${END})`, // TP.HCM, but not a missing space
  String.raw`(?<=\p{N}{5})\.(?=[A-Z]{1,3}${END})`, // 601138.SH
  String.raw`(?<=\p{N}{3})\.(?=(?:HK|T|TWO?|KL|SR)${END})`, // 2020.HK, but not a year that ends a sentence
  String.raw`\.(?=(?:com|net|org|gov|edu|vn|cn|io|js|ai)${END})`,
].join('|')
/** The marks that open .NET and close Disney+, C++ and C#. */
const PREFIX = String.raw`(?<![^\s(])\.(?=\p{Lu}{2})`
const SUFFIX = String.raw`(?:\+{1,2}|(?<=\b[A-Z])#)(?!${CHARACTER})`
const WORD = String.raw`(?:${PREFIX})?${RUN}(?:(?:${JOINER})${RUN})*(?:${SUFFIX})?`
const ADDRESS = String.raw`(?:https?://|www\.)[^\s\p{sc=Han}，。]*[\w/]|\w[\w.+-]{0,63}@[\w-]+(?:\.[\w-]+)+`
const EMOJI = String.raw`\p{RI}{2}|\p{Extended_Pictographic}(?:[\p{M}\p{EMod}]|\u200d\p{Extended_Pictographic})*`
const TOKEN = new RegExp(
  String.raw`(${ADDRESS})|${WORD}|(?<=[\p{L}+])['’][sS]|${EMOJI}|\.{2,}|[-—]{2,}|[^\s\p{Cf}\p{Cc}]\p{M}*`,
  'gu',
)

type Form = Pick<Token, 'key' | 'shape'>

// A language has few distinct tokens and folding is the costly step, so recent forms are kept.
const MOST_FORMS = 100_000
/** V8 keeps a longer token as a view of its article, which the cache would then hold on to. */
const LONGEST_KEPT = 12
const forms = new Map<string, Form>()

export function tokenize(source: string): Token[] {
  const tokens: Token[] = []
  // Not `matchAll`, which copies the pattern, at more cost than reading a short text.
  for (let match = TOKEN.exec(source); match; match = TOKEN.exec(source)) {
    const { 0: text, 1: address, index: start } = match
    const { key, shape } = address ? { key: address, shape: 'symbol' as const } : formOf(text)
    tokens.push({ text, key, shape, start, end: start + text.length })
  }
  return tokens
}

export function formOf(text: string): Form {
  let form = forms.get(text)
  if (!form) {
    if (forms.size === MOST_FORMS) forms.clear()
    form = { key: tokenKey(text), shape: shapeOf(text.replace(/[\p{M}\p{Cf}]/gu, '')) }
    if (text.length <= LONGEST_KEPT) forms.set(text, form)
  }
  return form
}

function shapeOf(text: string): Shape {
  if (!/^\.?[\p{L}\p{N}]/u.test(text)) return 'symbol'
  if (!/\p{L}/u.test(text)) return 'number'
  if (/\p{N}/u.test(text)) return 'mixed'
  if (!/\p{Lu}/u.test(text)) return 'lower'
  if (/^\p{Lu}\P{Lu}*(?:\P{L}\p{Lu}\P{Lu}*)*$/u.test(text)) return 'capitalised'
  return /\p{Ll}/u.test(text) ? 'mixed' : 'upper'
}
