// The sememe pointer summariser of Cui, Li, Zhang and Lü, from end to end: a headline for a
// Chinese text, as plain data.

import * as tf from '@tensorflow/tfjs-core'
import { keepAll } from '../nn/layers.ts'
import type { TaggedToken } from '../tagger/labels.ts'
import { encode, type Source } from './encoder.ts'
import { ambiguousWords, traceWords } from './explain.ts'
import { chooseFaithful } from './faithful.ts'
import type { Passage } from './features.ts'
import type { Summarizer } from './file.ts'
import { guardOf, isWhole } from './guard.ts'
import type { Headline, Stretch } from './insight.ts'
import { leadOf, openingOf } from './opening.ts'
import { findQualifiers } from './qualifiers.ts'
import { searchHeadlines } from './search.ts'
import { spellerOf } from './spelling.ts'
import { choicesOf } from './vocabulary.ts'
import { toPassage } from './words.ts'

/** `tokens` are those of `text`, tagged as a single field. A GPU may offer to read them. */
export async function summarize(
  summarizer: Summarizer,
  text: string,
  tokens: readonly TaggedToken[],
  encodeOnGpu?: (passage: Passage) => Promise<Source | undefined>,
): Promise<Headline> {
  const words = openingOf(tokens)
  if (words.length === 0)
    return { summary: '', words: [], read: { start: 0, end: 0 }, ambiguous: [] }
  const lead = leadOf(tokens)
  const passage = toPassage(words)
  const choices = choicesOf(summarizer.vocabulary, passage.keys)
  const { canSpell, spell } = spellerOf(text, tokens, lead)
  const { mayWrite, mayContinue } = guardOf(passage, summarizer.plainWords)
  const guard = { mayContinue, mayWrite: (key: string) => mayWrite(key) && canSpell(key) }

  const source =
    (await encodeOnGpu?.(passage)) ?? tf.tidy(() => encode(summarizer, [passage], keepAll))
  try {
    const drafts = await searchHeadlines(summarizer, source, choices, guard)
    const finished = drafts.flatMap(({ ids, endProbability }) => {
      const keys = ids.map(choices.keyOf)
      return isWhole(keys) ? [{ ids, keys, text: keys.join(''), probability: endProbability }] : []
    })
    const { draft, pieces, dropped } = chooseFaithful(
      finished,
      lead,
      findQualifiers(lead, words.length),
    )
    const texts = spell(pieces.map(({ key }) => key))
    const stretchOf = (from: number, to: number): Stretch => ({
      start: lead[from]!.start,
      end: lead[to - 1]!.end,
    })
    const traces = await traceWords(
      summarizer.network,
      source,
      { ids: draft?.ids ?? [], places: choices.places },
      words,
    )
    return {
      summary: texts.join(''),
      ...(dropped && { qualifier: stretchOf(dropped.clause.from, dropped.clause.to) }),
      words: pieces.map(({ step, place }, i) => {
        const source = place === undefined ? undefined : stretchOf(place, place + 1)
        const putBack = { probability: 1, copiedShare: source ? 1 : 0, ...(source && { source }) }
        return { text: texts[i]!, ...(step === undefined ? putBack : traces[step]!) }
      }),
      read: stretchOf(0, words.length),
      ambiguous: ambiguousWords(summarizer.lexicon, text, words),
    }
  } finally {
    tf.dispose(source)
  }
}
