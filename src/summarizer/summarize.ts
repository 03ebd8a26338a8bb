// The sememe pointer summariser of Cui, Li, Zhang and Lü, from end to end: a headline for a
// Chinese text, as plain data.

import * as tf from '@tensorflow/tfjs-core'
import { keepAll } from '../nn/layers.ts'
import type { TaggedToken } from '../tagger/labels.ts'
import { consensusOf } from './consensus.ts'
import { encode } from './encoder.ts'
import { ambiguousWords, traceWords } from './explain.ts'
import type { Summarizer } from './file.ts'
import { guardOf, isWhole } from './guard.ts'
import type { Headline } from './insight.ts'
import { openingOf } from './opening.ts'
import { searchHeadlines } from './search.ts'
import { spellerOf } from './spelling.ts'
import { choicesOf } from './vocabulary.ts'
import { toPassage } from './words.ts'

/** `tokens` are those of `text`, tagged as a single field. */
export async function summarize(
  summarizer: Summarizer,
  text: string,
  tokens: readonly TaggedToken[],
): Promise<Headline> {
  const words = openingOf(tokens)
  if (words.length === 0)
    return { summary: '', words: [], read: { start: 0, end: 0 }, ambiguous: [] }
  const passage = toPassage(words)
  const choices = choicesOf(summarizer.vocabulary, passage.keys)
  const { canSpell, spell } = spellerOf(text, tokens, words)
  const { mayWrite, mayContinue } = guardOf(passage, summarizer.plainWords)
  const guard = { mayContinue, mayWrite: (key: string) => mayWrite(key) && canSpell(key) }

  const source = tf.tidy(() => encode(summarizer, [passage], keepAll))
  try {
    const drafts = await searchHeadlines(summarizer, source, choices, guard)
    const finished = drafts.flatMap(({ ids, endProbability }) => {
      const keys = ids.map(choices.keyOf)
      return isWhole(keys) ? [{ ids, keys, text: keys.join(''), probability: endProbability }] : []
    })
    const { ids = [], keys = [] } = consensusOf(finished) ?? {}
    const texts = spell(keys)
    const traces = await traceWords(
      summarizer.network,
      source,
      { ids, places: choices.places },
      words,
    )
    return {
      summary: texts.join(''),
      words: traces.map((trace, i) => ({ text: texts[i]!, ...trace })),
      read: { start: words[0]!.start, end: words.at(-1)!.end },
      ambiguous: ambiguousWords(summarizer.lexicon, text, words),
    }
  } finally {
    tf.dispose(source)
  }
}
