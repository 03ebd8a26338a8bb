// Runs a tagger over labelled sentences and scores it.

import { restoreCase } from '../../tagger/casing.ts'
import type { Labels } from '../../tagger/labels.ts'
import { readSentence } from '../../tagger/sentence.ts'
import { tagSentence, type Tagger } from '../../tagger/tagger.ts'
import { lowerCased, wordStarts, type LabelledSentence } from './conll.ts'
import { namesOf, spanF1, wordsOf, type LabelledRange } from './scores.ts'

/** Each sentence is tagged on its own, from its tokens alone unless the score's name says otherwise. */
export function evaluate(
  tagger: Tagger,
  sentences: readonly LabelledSentence[],
): Record<string, number> {
  const tag = ({ tokens }: LabelledSentence, starts?: number[]): Labels[] =>
    tagSentence(tagger, restoreCase([readSentence(tagger.lexicon, tokens)])[0]!, starts)
  const gold = sentences.map(({ labels }) => labels)
  const found = sentences.map((sentence) => tag(sentence))
  const withoutCase = sentences.map((sentence) => tag(lowerCased(sentence)))
  const marksMisc = sentences.some((sentence) => sentence.marksMisc)
  const names = (labels: Labels[]): LabelledRange[] =>
    namesOf(labels).filter(({ label }) => marksMisc || label !== 'MISC')
  const scores = {
    'POS F1': spanF1(gold, found, wordsOf),
    'entity F1': spanF1(gold, found, names),
    'POS F1, lower-cased': spanF1(gold, withoutCase, wordsOf),
    'entity F1, lower-cased': spanF1(gold, withoutCase, names),
  }
  if (!tagger.boundaries) return scores

  const onGoldWords = sentences.map((sentence) => tag(sentence, wordStarts(sentence.labels)))
  return {
    'segmentation F1': spanF1(gold, found, (labels) =>
      wordsOf(labels).map((word) => ({ ...word, label: '' })),
    ),
    ...scores,
    'POS accuracy, gold words': spanF1(gold, onGoldWords, wordsOf),
    'entity F1, gold words': spanF1(gold, onGoldWords, names),
  }
}
