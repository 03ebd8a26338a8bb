// Sorts the names in plain text into kinds by the words around their mentions. One mention seldom
// shows whether Oman is a person or a place; forty do. Names whose kind is known train the sorter.

import { isCapital } from '../../tagger/casing.ts'
import { hashPhrase, hashRun, hashTokens, mix } from '../../tagger/hash.ts'
import { LONGEST_NAME } from '../../tagger/names.ts'
import type { Sentence } from '../../tagger/sentence.ts'
import type { Range } from '../../text/phrases.ts'
import { addTo } from '../../text/tally.ts'
import { SHAPES, tokenize, type Token } from '../../text/tokens.ts'
import type { Random } from '../random.ts'
import type { LabelledSentence } from './conll.ts'
import type { KnownNames } from './known-names.ts'
import type { Entry } from './lexicon.ts'
import { trainSoftmax, vectorOf } from './softmax.ts'

const KINDS = ['', 'PER', 'LOC', 'ORG', 'MISC']
const FOLDS = 5
const LEAST_MENTIONS = 4
const MOST_MENTIONS = 40
const MENTIONS_PER_ARTICLE = 2
const SURE = 0.7

/** For each name, the features of each of its mentions. */
export type Mentions = Map<number, number[][]>

/** Whether a token would have a capital whatever it was. */
export function opens({ tokens }: { tokens: readonly Token[] }, i: number): boolean {
  return i === 0 || (tokens[i - 1]!.shape === 'symbol' && '"\':'.includes(tokens[i - 1]!.key))
}

/** Each longest run of capitalised tokens, away from the start of the sentence. */
export function capitalisedRuns(tokens: readonly Token[]): Range[] {
  const runs: Range[] = []
  tokens.forEach(({ shape }, i) => {
    if (!isCapital(shape)) return
    if (runs.at(-1)?.to === i) runs.at(-1)!.to++
    else runs.push({ from: i, to: i + 1 })
  })
  return runs.filter(({ from, to }) => !opens({ tokens }, from) && to - from <= LONGEST_NAME)
}

export function noteMentions(mentions: Mentions, article: readonly Sentence[]): void {
  const noted = new Map<number, number>()
  for (const { tokens, hashes } of article) {
    for (const { from, to } of capitalisedRuns(tokens)) {
      const name = hashRun(hashes, from, to)
      const seen = mentions.get(name) ?? []
      addTo(noted, name)
      if (seen.length === MOST_MENTIONS || noted.get(name)! > MENTIONS_PER_ARTICLE) continue
      const [before, after] = [hashes[from - 1]!, hashes[to] ?? 0]
      const features = [
        before,
        after,
        mix(before, hashes[from - 2] ?? 0),
        mix(after, hashes[to + 1] ?? 0),
        mix(to - from, SHAPES.indexOf(tokens[from]!.shape)),
        to - from > 1 ? hashes[from]! : 0,
        to - from > 1 ? hashes[to - 1]! : 0,
      ]
      mentions.set(name, [...seen, features.map((feature, slot) => mix(feature, slot))])
    }
  }
}

export function gazetteerEntries(
  mentions: Mentions,
  sentences: readonly LabelledSentence[],
  knownNames: KnownNames,
  random: Random,
): Entry[] {
  const given = Object.entries(knownNames).flatMap(([kind, names]) =>
    names.map((name) => [hashPhrase(tokenize(name)), KINDS.indexOf(kind)] as const),
  )
  const kinds = new Map([...labelledKinds(sentences), ...given])
  const names = [...mentions]
    .filter(([, seen]) => seen.length >= LEAST_MENTIONS)
    .map(([hash, seen], i) => ({ hash, fold: i % FOLDS, vector: vectorOf(seen.flat()) }))

  // No labelled name is sorted by a model that was told its kind, or the tagger would learn that
  // the gazetteer is never wrong.
  const sorters = Array.from({ length: FOLDS }, (_, fold) => {
    const examples = names
      .filter((name) => name.fold !== fold && kinds.has(name.hash))
      .map(({ hash, vector }) => ({ vector, label: kinds.get(hash)! }))
    return trainSoftmax(examples, KINDS.length, random)
  })
  const sorted = names.map(({ hash, fold, vector }) => {
    const probabilities = sorters[fold]!(vector)
    const best = Math.max(...probabilities)
    return entryOf(hash, probabilities.indexOf(best), best >= SURE)
  })
  return [...sorted, ...given.map(([hash, kind]) => entryOf(hash, kind, true))]
}

function entryOf(hash: number, kind: number, sure: boolean): Entry {
  return [hash, { nameKind: 1 + 2 * kind + Number(sure) }]
}

/** The kind that a `nameKind` stands for; empty if it is unsure or no entity. */
export function sureKind(nameKind: number): string {
  return KINDS[nameKind / 2 - 1] ?? ''
}

/** The commonest kind of each capitalised run in the labelled text. */
function labelledKinds(sentences: readonly LabelledSentence[]): Map<number, number> {
  const votes = new Map<number, number[]>()
  for (const { tokens, labels, marksMisc } of sentences) {
    const hashes = hashTokens(tokens)
    for (const { from, to } of capitalisedRuns(tokens)) {
      const tags = labels.slice(from, to).map(({ entity }) => entity)
      const kind = tags[0]!.slice(2)
      const isOne =
        tags.slice(1).every((tag) => tag === (kind ? `I-${kind}` : 'O')) &&
        !labels[to]?.entity.startsWith('I')
      // What ends an organisation's name is mostly a place.
      if (!isOne || tags[0] === 'I-ORG' || (!kind && !marksMisc)) continue
      const name = hashRun(hashes, from, to)
      if (!votes.has(name))
        votes.set(
          name,
          KINDS.map(() => 0),
        )
      votes.get(name)![KINDS.indexOf(kind)]!++
    }
  }
  return new Map(Array.from(votes, ([name, counts]) => [name, counts.indexOf(Math.max(...counts))]))
}
