// Tells running text from labels, names, codes and addresses, in any of the three languages.

/** A Chinese word has about two characters. */
const WORD = /\p{sc=Han}{1,2}|(?<=^|[\s\p{sc=Han}])["'“‘(]?\p{L}/gu
const RUNNING_WORD = /\p{sc=Han}{1,2}|(?<=\s)\p{Ll}/gu
const SENTENCE_END = /[.!?…。！？]["'”’)）」]?$/
/** The opening of a text is enough to judge it by. */
const OPENING = 1000

export function wordCount(text: string): number {
  return count(WORD, text)
}

export function isSentence(text: string): boolean {
  return SENTENCE_END.test(text.trimEnd().slice(-2))
}

/** A list of names or a section has too few words in lower case, and no full stop. */
export function isProse(text: string): boolean {
  const running = count(RUNNING_WORD, text)
  if (isSentence(text)) return running > 0 || wordCount(text) > 3
  return running > (/\p{sc=Han}/u.test(text) ? 4 : 3) || wordCount(text) > 20
}

function count(pattern: RegExp, text: string): number {
  return text.slice(0, OPENING).match(pattern)?.length ?? 0
}
