// The data that each language's tagger is trained and scored on, as paths within the data folder.

import type { Spacing } from './conll.ts'
import { ENGLISH_NAMES, VIETNAMESE_NAMES, type KnownNames } from './known-names.ts'

export interface Language {
  spacing: Spacing
  labelled: string[]
  /** One word a line. */
  dictionaries: string[]
  plainText: string
  knownNames: KnownNames
  /** Labelled files to score on, by the name they have in the report. */
  heldOut: Record<string, string>
}

export const LANGUAGES: Record<string, Language> = {
  vi: {
    spacing: { compounds: true },
    labelled: ['vi/vlsp2016-train.conll.gz'],
    dictionaries: ['vi/words-wiktionary.txt.gz'],
    plainText: 'vi/untagged.jsonl.gz',
    knownNames: VIETNAMESE_NAMES,
    heldOut: {
      'vlsp2016-dev': 'vi/vlsp2016-dev.conll.gz',
      'vlsp2016-test': 'vi/vlsp2016-test.conll.gz',
    },
  },
  en: {
    spacing: {
      compounds: false,
      clitic: /^(?:n['’]t|['’](?:s|m|ll|ve|re|d))$/i,
      hyphenTag: 'HYPH',
    },
    labelled: ['en/ewt-train.conll.gz', 'en/wikigold.conll.gz'],
    dictionaries: [],
    plainText: 'en/train.jsonl.gz',
    knownNames: ENGLISH_NAMES,
    heldOut: {
      'ewt-dev': 'en/ewt-dev.conll.gz',
      'ewt-test': 'en/ewt-test.conll.gz',
      'pud-test': 'en/pud-test.conll.gz',
    },
  },
}
