// Reads a language with its pack's own tagger.

import { decodeTagger } from '../tagger/file.ts'
import { tagArticle } from '../tagger/tagger.ts'
import { tokenize } from '../text/tokens.ts'
import type { Language, Reader } from './language.ts'

/** `foldWord` makes the language's own spellings of a word equal. */
export function taggerReader(
  language: Language,
  file: Uint8Array,
  foldWord: (key: string) => string = String,
): Reader {
  const tagger = decodeTagger(file)
  // Which quotation marks a house uses must decide nothing.
  const foldKey = (key: string): string => (key === "'" ? '"' : foldWord(key))
  return {
    language,
    posTags: tagger.posTags,
    tag: (article) => tagArticle(tagger, article, foldKey),
    keysOf: (phrase) => tokenize(phrase).map(({ key }) => foldKey(key)),
  }
}
