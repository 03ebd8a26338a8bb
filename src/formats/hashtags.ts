// A tag as a hashtag, which holds only letters, digits and underscores.

const SPELLED: [RegExp, string][] = [
  [/(?<=\p{L})['’](?=\p{L})/gu, ''],
  [/(?<=(?<![\p{L}\p{N}])\p{L})[#♯]/gu, ' Sharp '],
  [/(?<=[\p{L}\p{N}]\+?)\+/gu, ' Plus '],
  [/(?<=[\p{L}\p{N}] ?)&(?= ?[\p{L}\p{N}])/gu, ' And '],
]
/** Each language's separator of thousands, which a number can do without. */
const THOUSANDS: Record<string, RegExp> = {
  vi: /(?<=(?<![\d.,])[1-9]\d{0,2}(?:\.\d{3})*)\.(?=\d{3}(?!\d))/g,
  en: /(?<=(?<![\d.,])[1-9]\d{0,2}(?:,\d{3})*),(?=\d{3}(?!\d))/g,
}
/** A decimal mark, a sign, a unit or an operator: without it the tag says something else. */
const MEANINGFUL = /\d[.,:]\d|(?:^|\s)[-–.][\p{L}\p{N}]|[%‰°*\p{Sc}\p{Sm}]/u

/** Undefined for a tag whose meaning no hashtag keeps. */
export function hashtagOf(tag: string, language: string): string | undefined {
  const plain = tag.normalize('NFKC').replace(THOUSANDS[language] ?? THOUSANDS.en!, '')
  const text = SPELLED.reduce((spelled, [sign, word]) => spelled.replace(sign, word), plain)
  const words = text.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu)
  if (!words || MEANINGFUL.test(text)) return undefined
  // Capitals mark where words begin, for readers and for screen readers. Numbers have none.
  const joined = words.length === 1 ? words[0] : words.map(capitalise).join(' ')
  return `#${joined.replace(/(?<=\d) (?=\d)/g, '_').replaceAll(' ', '')}`
}

function capitalise(word: string): string {
  return /\p{Lu}/u.test(word) ? word : word.replace(/^./u, (first) => first.toUpperCase())
}
