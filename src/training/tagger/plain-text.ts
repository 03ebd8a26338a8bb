// Reads unlabelled news once, and makes lexicon entries of its capitals, collocations and clusters.

import { isCapital } from '../../tagger/casing.ts'
import { hashRun } from '../../tagger/hash.ts'
import { CAPITALS } from '../../tagger/lexicon.ts'
import { readSentence, type Sentence } from '../../tagger/sentence.ts'
import { findWords, type Segmenter } from '../../tagger/tagger.ts'
import { FIELDS, type Article } from '../../text/article.ts'
import { splitSentences } from '../../text/sentences.ts'
import { frequentFirst, tally as countEach } from '../../text/tally.ts'
import type { Token } from '../../text/tokens.ts'
import { clusterWords } from './clusters.ts'
import { noteMentions, opens, type Mentions } from './gazetteer.ts'
import type { Entry } from './lexicon.ts'

/** Rarer things are left out: their counts are unsure, and they would be most of the file. */
const LEAST_COUNT = 10
const SAMPLE_SENTENCES = 60_000
const CLUSTERED_WORDS = 25_000
const CLUSTERS = 100
const GROUPS = 8
const LEAST_COHESION = 4

/** How a token or a pair of tokens is used. */
interface Tally {
  count: number
  /** Away from the start of a sentence: all uses, those with capitals, those all in capitals. */
  inner: number
  capital: number
  upper: number
  /** A pair's two tokens. */
  parts?: [Tally, Tally]
}

export interface Reading {
  tokenCount: number
  tallies: Map<number, Tally>
  /** The text as words: each one's hash, doubled, plus 1 if it has a capital. */
  words: number[]
  mentions: Mentions
  /** The first sentences read. */
  sample: Token[][]
}

export async function readPlainText(
  segmenter: Segmenter,
  articles: AsyncIterable<Article> | Iterable<Article>,
): Promise<Reading> {
  const reading: Reading = {
    tokenCount: 0,
    tallies: new Map(),
    words: [],
    mentions: new Map(),
    sample: [],
  }
  for await (const article of articles) {
    const sentences = FIELDS.flatMap((field) => splitSentences(article[field] ?? ''))
      .filter(isProse)
      .map((tokens) => readSentence(segmenter.lexicon, tokens))
    noteMentions(reading.mentions, sentences)
    for (const sentence of sentences) {
      reading.tokenCount += sentence.tokens.length
      if (reading.sample.length < SAMPLE_SENTENCES) reading.sample.push([...sentence.tokens])
      tallyRuns(reading.tallies, sentence)
      const starts = findWords(segmenter, sentence)
      starts.forEach((start, i) => {
        const named = isCapital(sentence.shapes[start]!) && !opens(sentence, start)
        reading.words.push(
          2 * hashRun(sentence.hashes, start, starts[i + 1] ?? sentence.tokens.length) +
            Number(named),
        )
      })
    }
  }
  return reading
}

/** Headings and lists say little about how words are written. */
function isProse(tokens: readonly Token[]): boolean {
  return 2 * tokens.filter(({ shape }) => shape === 'lower').length > tokens.length
}

function tallyRuns(tallies: Reading['tallies'], sentence: Sentence): void {
  const { hashes, shapes } = sentence
  function count(first: number, last: number, parts?: Tally['parts']): Tally {
    const hash = hashRun(hashes, first, last + 1)
    let tally = tallies.get(hash)
    if (!tally) tallies.set(hash, (tally = { count: 0, inner: 0, capital: 0, upper: 0, parts }))
    tally.count++
    if (opens(sentence, first)) return tally
    tally.inner++
    if (isCapital(shapes[first]!) && isCapital(shapes[last]!)) tally.capital++
    if (shapes[first] === 'upper' && shapes[last] === 'upper') tally.upper++
    return tally
  }

  const singles = hashes.map((_, i) => count(i, i))
  for (let i = 1; i < hashes.length; i++) {
    if (shapes[i - 1] !== 'symbol' && shapes[i] !== 'symbol')
      count(i - 1, i, [singles[i - 1]!, singles[i]!])
  }
}

export function* usageEntries(
  { tallies, tokenCount }: Reading,
  compounds: boolean,
): Generator<Entry> {
  for (const [hash, tally] of tallies) {
    if (tally.count < LEAST_COUNT) continue
    const capitals = capitalsOf(tally)
    if (!tally.parts || capitals >= CAPITALS.mostly) yield [hash, { capitals }]
    if (compounds && tally.parts) {
      const cohesion = cohesionOf(tally.count, tally.parts, tokenCount)
      if (cohesion >= LEAST_COHESION) yield [hash, { cohesion }]
    }
  }
}

function capitalsOf({ inner, capital, upper }: Tally): number {
  if (inner === 0) return 0
  if (upper > 0.5 * inner) return CAPITALS.acronym
  if (capital > 0.9 * inner) return CAPITALS.always
  if (capital > 0.5 * inner) return CAPITALS.mostly
  return capital > 0.05 * inner ? CAPITALS.sometimes : CAPITALS.never
}

/** Normalised pointwise mutual information (Bouma, 2009), in tenths. */
function cohesionOf(count: number, [left, right]: [Tally, Tally], total: number): number {
  return Math.floor(
    (10 * Math.log((count * total) / (left.count * right.count))) / Math.log(total / count),
  )
}

export function clusterEntries({ words }: Reading): Entry[] {
  const common = frequentFirst(countEach(words))
    .slice(0, CLUSTERED_WORDS)
    .map(([word]) => word)
  const ranks = new Map(common.map((word, rank) => [word, rank]))
  // The rest stand in as two words: one with a capital, one without.
  const text = new Int32Array(words.length).map(
    (_, i) => ranks.get(words[i]!) ?? common.length + (words[i]! & 1),
  )
  const placements = clusterWords(text, common.length + 2, CLUSTERS, GROUPS)
  return common.map((word, rank) => {
    const [cluster, group] = [placements[rank]!.cluster + 1, placements[rank]!.group + 1]
    return [
      Math.floor(word / 2),
      word & 1 ? { nameCluster: cluster, nameGroup: group } : { cluster, group },
    ]
  })
}
