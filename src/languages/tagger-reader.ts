// Reads a language with its pack's own tagger.

import { decodeTagger } from '../tagger/file.ts'
import { tagArticle } from '../tagger/tagger.ts'
import { tokenize } from '../text/tokens.ts'
import type { Language, Reader } from './language.ts'

/** `foldKey` makes the language's own spellings of a word equal. */
export function taggerReader(
  language: Language,
  file: Uint8Array,
  foldKey: (key: string) => string = String,
): Reader {
  const tagger = decodeTagger(file)
  return {
    language,
    posTags: tagger.posTags,
    tag: (article) => tagArticle(tagger, article, foldKey),
    keysOf: (phrase) => tokenize(phrase).map(({ key }) => foldKey(key)),
  }
}
