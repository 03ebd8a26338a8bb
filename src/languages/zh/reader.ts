// Reads Chinese in either script. The models know simplified characters only, so what they suggest
// for a traditional article is converted back.

import { Converter } from 'opencc-js/cn2t'
import type { TaggedToken } from '../../tagger/labels.ts'
import { tokenize } from '../../text/tokens.ts'
import type { Reader } from '../language.ts'
import { chinese } from './index.ts'
import { loadSegmenter, simplifiedKeys, tagChinese } from './segmenter.ts'

const POS_TAGS =
  'x n nr nrt nrfg ns nt nz ng vn an v vd a ad b z d j l i eng m q r p c t f s uj ul u'
/** About three characters in ten differ between the scripts. */
const TRADITIONAL_SHARE = 0.04

let toTraditional: ((text: string) => string) | undefined

export async function openReader(): Promise<Reader> {
  const segmenter = await loadSegmenter()
  return {
    language: chinese,
    posTags: POS_TAGS.split(' '),
    tag: (article) => tagChinese(segmenter, article),
    keysOf: (phrase) => simplifiedKeys(segmenter, tokenize(phrase)),
    inScriptOf(tokens, phrase) {
      const simplified = segmenter.simplify(phrase)
      if (!isTraditional(tokens)) return simplified
      toTraditional ??= Converter({ from: 'cn', to: 'tw' })
      // The converter writes 臺灣, and newspapers 台灣.
      return toTraditional(simplified).replaceAll('臺', '台')
    },
  }
}

function isTraditional(tokens: readonly TaggedToken[]): boolean {
  const han = tokens.slice(0, 400).filter(({ key }) => /\p{sc=Han}/u.test(key))
  return han.filter(({ key, text }) => key !== text).length > TRADITIONAL_SHARE * han.length
}
