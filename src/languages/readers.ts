// A reader for any language: its own where it has a pack, and otherwise one with no model.

import { untagged } from '../tagger/untagged.ts'
import { tokenize } from '../text/tokens.ts'
import type { PackLanguage } from './index.ts'
import { wordClasses, type Language, type Reader } from './language.ts'

/** `tagger` is that part of the pack, where it has one. The language's code is imported only now. */
export async function openReader(code: PackLanguage, tagger?: Uint8Array): Promise<Reader> {
  const own = (await import(`./${code}/reader.ts`)) as {
    openReader: (tagger?: Uint8Array) => Reader | Promise<Reader>
  }
  return own.openReader(tagger)
}

export function plainReader(language: Language): Reader {
  return {
    language: { ...language, wordClasses: wordClasses({ unknown: '' }) },
    posTags: [''],
    tag: untagged,
    keysOf: (phrase) => tokenize(phrase).map(({ key }) => key),
  }
}

/** A language that has no folder. Its pages' credits and buttons are often in English. */
export function otherLanguage(code: string): Language {
  return {
    code,
    stem: String,
    space: ' ',
    wordClasses: new Map(),
    stopWords: '',
    honorifics: '',
    furniture: { labels: 'photo|video|source', buttons: 'share', bylines: [] },
  }
}
