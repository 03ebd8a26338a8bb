// Trains the three chains on labelled sentences.

import { bestLabels } from '../../tagger/chain.ts'
import {
  boundaryFeatures,
  entityFeatures,
  posFeatures,
  readSentence,
  readWords,
} from '../../tagger/features.ts'
import { hashRun, hashTokens } from '../../tagger/hash.ts'
import { ENTITY_TAGS } from '../../tagger/labels.ts'
import { FACTS } from '../../tagger/lexicon.ts'
import { tableOf, type Table } from '../../tagger/table.ts'
import type { Tagger } from '../../tagger/tagger.ts'
import { tokenize } from '../../text/tokens.ts'
import type { Random } from '../random.ts'
import { wordStarts, type LabelledSentence } from './conll.ts'
import { trainChain } from './crf.ts'
import { wordsOf } from './scores.ts'

const FOLDS = 5
const SCHEDULE = { epochs: 5, learningRate: 0.2, l1: 0.7, dropout: 0.1 }

function buildLexicon(
  sentences: readonly LabelledSentence[],
  dictionary: readonly string[],
  posTags: readonly string[],
): Table {
  const rows = new Map<number, number[]>()
  const rowOf = (key: number): number[] =>
    rows.get(key) ??
    rows
      .set(
        key,
        FACTS.map(() => 0),
      )
      .get(key)!
  for (const word of dictionary) {
    const hashes = hashTokens(tokenize(word))
    if (hashes.length > 0) rowOf(hashRun(hashes, 0, hashes.length))[0] = 1
  }
  const tags = new Map<number, number[]>()
  const runs = new Map<number, number>()
  for (const { tokens, labels } of sentences) {
    const hashes = hashTokens(tokens)
    for (const { from, to, label } of wordsOf(labels)) {
      const key = hashRun(hashes, from, to)
      if (!tags.has(key))
        tags.set(
          key,
          posTags.map(() => 0),
        )
      tags.get(key)![posTags.indexOf(label)]!++
    }
    for (let i = 0; i < hashes.length; i++)
      for (let j = i + 1; j <= Math.min(i + 4, hashes.length); j++) {
        const key = hashRun(hashes, i, j)
        runs.set(key, (runs.get(key) ?? 0) + 1)
      }
  }
  for (const [key, counts] of tags) {
    const total = counts.reduce((a, b) => a + b)
    const [usual, other] = [...counts.keys()].sort((a, b) => counts[b]! - counts[a]!)
    const rate = total / (runs.get(key) ?? total)
    rowOf(key).splice(
      1,
      3,
      rate < 0.3 ? 1 : rate < 0.7 ? 2 : total < 3 ? 3 : 4,
      usual! + 1,
      counts[other!]! > 0.05 * total ? other! + 1 : 0,
    )
  }
  return tableOf(rows)
}

export function trainTagger(
  sentences: readonly LabelledSentence[],
  dictionary: readonly string[],
  random: Random,
): Tagger {
  const posTags = [
    ...new Set(sentences.flatMap(({ labels }) => labels.map(({ pos }) => pos))),
  ].sort()
  const foldOf = (i: number): number => Math.floor((i * FOLDS) / sentences.length)
  const lexicons = Array.from({ length: FOLDS }, (_, fold) =>
    buildLexicon(
      sentences.filter((_, i) => foldOf(i) !== fold),
      dictionary,
      posTags,
    ),
  )
  const views = sentences.map(({ tokens, labels }, i) => {
    const lexicon = lexicons[foldOf(i)]!
    const sentence = readSentence(lexicon, tokens)
    return {
      lexicon,
      sentence,
      labels,
      words: readWords(lexicon, sentence, wordStarts(labels)),
      heads: labels.filter(({ startsWord }) => startsWord),
    }
  })
  const boundaries = trainChain(
    views.map(({ lexicon, sentence, labels }) => ({
      features: boundaryFeatures(lexicon, sentence),
      allowed: labels.map(({ startsWord }) => [startsWord ? 0 : 1]),
    })),
    2,
    SCHEDULE,
    random,
  )
  const pos = trainChain(
    views.map(({ words, heads }) => ({
      features: posFeatures(words),
      allowed: heads.map(({ pos }) => [posTags.indexOf(pos)]),
    })),
    posTags.length,
    SCHEDULE,
    random,
  )
  const entities = trainChain(
    views.map(({ words, heads }) => ({
      features: entityFeatures(words, bestLabels(pos, posFeatures(words))),
      allowed: heads.map(({ entity }) => [ENTITY_TAGS.indexOf(entity)]),
    })),
    ENTITY_TAGS.length,
    SCHEDULE,
    random,
  )
  const compounds = views.some(({ heads, labels }) => heads.length < labels.length)
  return {
    posTags,
    lexicon: buildLexicon(sentences, dictionary, posTags),
    boundaries: compounds ? boundaries : undefined,
    pos,
    entities,
  }
}
