// What the Chinese ranker knows of a phrase. Its training tags come from one partisan outlet, so no
// feature names a word or holds its vector: each says how the phrase stands in this text.

import { addScaled, dot, termVectors, type Lexicon } from '../../extractors/lexicon.ts'
import { NO_TERM, type Passage } from '../../extractors/passage.ts'
import type { RankedPhrase } from '../../extractors/phrases.ts'
import { titleTerms } from '../../extractors/relatedness.ts'
import { textRank } from '../../extractors/textrank.ts'
import { idfOf, tfIdf, UNKNOWN_IDF } from '../../extractors/tfidf.ts'
import { inferTopics, topicDifference } from '../../extractors/topics.ts'
import type { Range } from '../../text/phrases.ts'
import { tally } from '../../text/tally.ts'
import { share } from '../features/scale.ts'
import { isQuoted } from './candidates.ts'

type Describe = (phrase: RankedPhrase, rank: number) => (number | boolean)[]

const TAG_GROUPS = [
  'nr nrt nrfg',
  'ns',
  'nt',
  'nz',
  'n ng',
  'vn an',
  'v',
  'a b',
  'x eng',
  'j l i',
  'm q t',
].map((tags) => new Set(tags.split(' ')))

/** One row for each of `candidates`, which are best first by their rough score. */
export function chineseFeatures(
  passage: Passage,
  candidates: readonly RankedPhrase[],
  lexicon: Lexicon,
): number[][] {
  const groups = [
    frequency(passage, candidates),
    position(passage),
    form(passage, lexicon),
    cohesion(passage),
    meaning(passage, lexicon),
  ]
  return candidates.map((phrase, rank) => {
    const row: number[] = []
    for (const describe of groups)
      for (const value of describe(phrase, rank)) row.push(Number(value))
    return row
  })
}

/** Mostly relative, because a transcript is ten times as long as the articles trained on. */
function frequency({ words }: Passage, candidates: readonly RankedPhrase[]): Describe {
  const counts = candidates.map(({ places }) => places.length)
  const most = Math.max(...counts)
  const text = words.map(({ identity }) => identity).join('')
  return ({ identity, places: { length }, score }, rank) => [
    Math.log(Math.min(length, 12)),
    length === 1,
    length / most,
    Math.log1p(counts.filter((count) => count > length).length) / 2,
    Math.log1p(rank) / 2,
    score / candidates[0]!.score,
    // Within longer words too.
    Math.log(Math.max(1, (text.split(identity).length - 1) / length)),
  ]
}

function position({ words, tokens, titleLength }: Passage): Describe {
  const hasTitle = tokens[0]?.field === 'title'
  const title = words
    .slice(0, titleLength)
    .map(({ identity }) => identity)
    .join('')
  return ({ identity, places }) => {
    const first = places[0]!.from
    const inTitle = first < titleLength
    const inBody = places.filter(({ from }) => from >= titleLength)
    const opening = (inBody[0]?.from ?? words.length) - titleLength
    const tenths = new Set(places.map(({ from }) => Math.floor((10 * from) / words.length)))
    return [
      hasTitle,
      inTitle && hasTitle,
      inTitle && !hasTitle,
      first === 0,
      inTitle ? first / titleLength : 0,
      title.includes(identity),
      share(Array.from(identity), (character) => title.includes(character)),
      inBody.length === 0,
      20 / (20 + opening),
      Math.log1p(inBody.filter(({ from }) => from < titleLength + 80).length),
      first / words.length,
      places.at(-1)!.from / words.length,
      tenths.size / 5,
    ]
  }
}

function form({ words, tokens }: Passage, lexicon: Lexicon): Describe {
  return ({ identity, places }) => {
    const own = words.slice(places[0]!.from, places[0]!.to)
    // A Latin word counts as three characters: the outlet trained on seldom tags one, but others do.
    const length = identity.replace(/[a-z]{3,}/g, 'xxx').length
    const rows = own.flatMap((word) => lexicon.rows.get(word.identity) ?? [])
    const rarities = own.map((word) => idfOf(word.identity, lexicon) / UNKNOWN_IDF)
    const tags = [own[0]!, own.at(-1)!].map(({ from }) => tokens[from]!.pos)
    return [
      ...[1, 2, 3].map((count) => own.length === count),
      ...[2, 3, 4].map((count) => length === count),
      Math.log(length),
      /^\d/.test(identity),
      own[0]!.identity.length === 1,
      own.at(-1)!.identity.length === 1,
      2 * Math.min(...rarities),
      2 * Math.max(...rarities),
      1 - rows.length / own.length,
      ...spread(rows.map((row) => 2 * lexicon.burstiness[row]!)),
      ...spread(rows.map((row) => 8 * lexicon.titleShare[row]!)),
      share(own, ({ wordClass }) => wordClass === 'noun'),
      ...tags.flatMap((tag) => TAG_GROUPS.map((group) => group.has(tag))),
    ]
  }
}

/** Whether its words hold together, and whether it stands free of those around it. */
function cohesion(passage: Passage): Describe {
  const { words, tokens } = passage
  const counts = tally(words.map(({ identity }) => identity))
  const side = (places: Range[], inner: (run: Range) => number, step: number): number[] => {
    const neighbours = places.map((run) => {
      const neighbour = words[inner(run) + step]
      const isNear =
        neighbour?.sentence === words[run.from]!.sentence &&
        tokens[neighbour.from]!.shape !== 'symbol'
      return isNear ? neighbour : undefined
    })
    const content = neighbours.flatMap((word) => (word?.wordClass ? [word.identity] : []))
    const repeats = Math.max(1, ...tally(content).values()) - 1
    return [
      places.length / counts.get(words[inner(places[0]!)]!.identity)!,
      repeats / Math.max(1, places.length - 1),
      share(neighbours, (word) => !word),
      share(neighbours, (word) => word?.wordClass === 'noun'),
      share(neighbours, (word) => word?.wordClass === 'verb'),
      share(neighbours, (word) => word?.wordClass !== undefined && word.identity.length === 1),
      share(neighbours, (word) => word !== undefined && tokens[word.from]!.pos === 'm'),
      Number(!neighbours[0]),
      Number(neighbours[0]?.wordClass === 'noun'),
    ]
  }
  return ({ places }) => [
    ...side(places, ({ from }) => from, -1),
    ...side(places, ({ to }) => to - 1, 1),
    share(places, (run) => isQuoted(passage, run)),
    places.some((run) => isQuoted(passage, run)),
    places.some(({ to }) => words[to]?.identity === ':'),
    places.some(({ to }) => words[to]?.identity === '('),
    share(
      places,
      ({ from, to }) => words[from - 1]?.identity === '(' || words[to]?.identity === ')',
    ),
  ]
}

/** The other methods' signals, over the phrase's terms. */
function meaning(passage: Passage, lexicon: Lexicon): Describe {
  const vectors = termVectors(passage.terms, lexicon)
  const weights = tfIdf(passage, lexicon)
  const [title, whole] = [new Float32Array(lexicon.width), new Float32Array(lexicon.width)]
  for (const term of titleTerms(passage)) addScaled(title, vectors[term]!, 1)
  vectors.forEach((vector, term) => addScaled(whole, vector, weights[term]!))
  const signals = [
    weights,
    textRank(passage),
    topicDifference(inferTopics(passage.terms, lexicon)),
    ...[title, whole].map((sum) => new Float64Array(vectors.map((vector) => dot(vector, sum)))),
  ].map((values) => ({ values, most: values.reduce((a, b) => Math.max(a, Math.abs(b)), 1e-9) }))
  return ({ places }) => {
    const terms = passage.words
      .slice(places[0]!.from, places[0]!.to)
      .map(({ term }) => term)
      .filter((term) => term !== NO_TERM)
    return signals.flatMap(({ values, most }) => spread(terms.map((term) => values[term]! / most)))
  }
}

/** The mean and the most. */
function spread(values: readonly number[]): number[] {
  return [values.reduce((sum, value) => sum + value / values.length, 0), Math.max(0, ...values)]
}
