// Asks the archive's most similar articles which tags a story should have. Nothing is trained, so
// archives can be added and removed at will.
//
// Plain votes count ten reports of one event ten times. So the story is also written as a mix of its
// neighbours, by ridge regression, and their tags are mixed likewise: the answer of a linear
// classifier for every tag, fitted on the spot (Bottou and Vapnik's local learning).

import { indexOf } from '../sources/known-tags/hash-index.ts'
import { IDF_SCALE, type KnownTagTables } from '../sources/known-tags/known-tags.ts'
import { most } from '../sources/scale.ts'
import type { Story } from '../story/story.ts'
import { addTo, tally } from '../text/tally.ts'
import { emphasesIn, toVector, type Emphases } from './emphasis.ts'
import type { Lessons, Precedents } from './profile.ts'
import { solve } from './solve.ts'

const MOST_TERMS = { stored: 100, asked: 300 }
const NEIGHBOURS = 80
const RIDGE = 0.7
/** Of one archive, to keep the file small. Its tags and counts come from all. */
const MOST_ARTICLES = 20_000
/** What is left to a word that goes with no tag. */
const LEAST_BEARING = 0.05

/** An article as a vector of length 1, with its tags by their numbers in the house. */
interface Precedent {
  terms: Int32Array
  weights: Float32Array
  tags: number[]
}

export interface PrecedentIndex {
  /** Over all the archives, by a term's hash. Its worth is its rarity and its bearing on the tags. */
  terms: Map<number, { number: number; worth: number }>
  articles: Precedent[]
  /** For each term, its articles and their weights: article, weight, article, weight. */
  postings: Float32Array[]
}

export interface Votes {
  /** By ridge regression: about the chance of the tag. */
  mixed: number
  /** The share of the neighbours that have it, the nearest counting most. */
  share: number
  /** The similarity of the nearest article that has it. */
  nearest: number
}

export function toPrecedents(
  articles: readonly (Emphases & { tags: number[] })[],
  tables: KnownTagTables,
): Precedents {
  const termIndex = indexOf(tables.termHashes)
  const idfOf = (hash: number): number => tables.idf[termIndex.get(hash) ?? -1] ?? 0
  const kept = articles.slice(-MOST_ARTICLES)
  const rows = kept.map((article) =>
    toVector(article, idfOf, MOST_TERMS.stored)
      .map(([i]) => [termIndex.get(article.terms[i]!)!, article.weights[i]!] as const)
      .sort(([a], [b]) => a - b),
  )
  const cells = rows.flat()
  return {
    firstTerms: startsOf(rows),
    terms: Uint16Array.from(cells, ([term]) => term),
    termWeights: Uint8Array.from(cells, ([, weight]) => weight),
    firstTags: startsOf(kept.map(({ tags }) => tags)),
    tags: Uint16Array.from(kept.flatMap(({ tags }) => tags)),
  }
}

function startsOf(rows: unknown[][]): Int32Array {
  let start = 0
  return Int32Array.from([[], ...rows], ({ length }) => (start += length))
}

/** `numbers` gives each archive's tags their numbers in the house. */
export function indexPrecedents(
  archives: readonly Lessons[],
  numbers: Int32Array[],
): PrecedentIndex {
  const terms = mergeTerms(archives)
  const articles = archives.flatMap(({ tags: { termHashes }, precedents }, archive) => {
    if (!precedents) return []
    const { firstTerms, firstTags, termWeights, tags } = precedents
    const merged = Int32Array.from(termHashes, (hash) => terms.get(hash)!.number)
    return Array.from({ length: firstTerms.length - 1 }, (_, row): Precedent => {
      const [from, to] = [firstTerms[row], firstTerms[row + 1]]
      return {
        terms: new Int32Array(precedents.terms.subarray(from, to)).map((term) => merged[term]!),
        weights: new Float32Array(termWeights.subarray(from, to)),
        tags: Array.from(
          tags.subarray(firstTags[row], firstTags[row + 1]),
          (tag) => numbers[archive]![tag]!,
        ),
      }
    })
  })
  const holders = Array.from(terms, (): number[] => [])
  articles.forEach(({ terms: own }, article) => own.forEach((term) => holders[term]!.push(article)))
  const bearings = bearingsOnTags(holders, articles)
  const worths = Array.from(
    terms.values(),
    (term) => (term.worth *= Math.sqrt(LEAST_BEARING + bearings[term.number]!)),
  )
  const postings = holders.map(({ length }) => new Float32Array(2 * length))
  const filled = new Int32Array(terms.size)
  articles.forEach(({ terms: own, weights }, article) => {
    own.forEach((term, i) => (weights[i]! *= worths[term]!))
    const length = Math.hypot(...weights) || 1
    own.forEach((term, i) => {
      postings[term]![filled[term]!++] = article
      postings[term]![filled[term]!++] = weights[i]! /= length
    })
  })
  return { terms, articles, postings }
}

/** For each term, by the articles that hold it: how closely it goes with any one tag, from 0 to 1. */
function bearingsOnTags(holders: number[][], articles: Precedent[]): number[] {
  const given = tally(articles.flatMap(({ tags }) => tags))
  const together = new Int32Array(most([...given.keys()], Number) + 1)
  const spreads = Float32Array.from(together, (_, tag) => Math.sqrt((given.get(tag) ?? 0) + 2))
  return holders.map((own) => {
    let best = 0
    // The first meeting counts nothing, since every word meets the tags of its own article.
    for (const article of own)
      for (const tag of articles[article]!.tags)
        best = Math.max(best, together[tag]!++ / spreads[tag]!)
    for (const article of own) for (const tag of articles[article]!.tags) together[tag] = 0
    return best / Math.sqrt(own.length + 2)
  })
}

function mergeTerms(archives: readonly Lessons[]): PrecedentIndex['terms'] {
  const frequencies = new Map<number, number>()
  let all = 0
  for (const { articles, tags } of archives) {
    all += articles
    tags.termHashes.forEach((hash, term) =>
      addTo(frequencies, hash, articles * Math.exp(-tags.idf[term]! / IDF_SCALE)),
    )
  }
  return new Map(
    Array.from(frequencies, ([hash, frequency], number) => [
      hash,
      { number, worth: Math.log(all / frequency) },
    ]),
  )
}

/** By the tags' numbers in the house. */
export function askPrecedents(index: PrecedentIndex, story: Story): Map<number, Votes> {
  const neighbours = neighboursOf(index, story)
  const similarities = Float64Array.from(neighbours, ({ similarity }) => similarity)
  const mix = solve(ridgeMatrix(neighbours, index.terms.size), similarities)
  const whole = similarities.reduce((sum, similarity) => sum + similarity ** 3, 0)
  const votes = new Map<number, Votes>()
  neighbours.forEach(({ tags, similarity }, i) => {
    for (const tag of tags) {
      const vote = votes.get(tag) ?? { mixed: 0, share: 0, nearest: similarity }
      vote.mixed += mix[i]!
      vote.share += similarity ** 3 / whole
      votes.set(tag, vote)
    }
  })
  return votes
}

/** The nearest first. */
function neighboursOf(
  { terms, articles, postings }: PrecedentIndex,
  story: Story,
): (Precedent & { similarity: number })[] {
  const cosines = new Float32Array(articles.length)
  const emphases = emphasesIn(story)
  const topic = toVector(emphases, (hash) => terms.get(hash)?.worth ?? 0, MOST_TERMS.asked)
  for (const [term, weight] of topic) {
    const list = postings[terms.get(emphases.terms[term]!)!.number]!
    for (let i = 0; i < list.length; i += 2) cosines[list[i]!]! += weight * list[i + 1]!
  }
  const least = Math.max(cosines.toSorted().at(-NEIGHBOURS) ?? 0, Number.MIN_VALUE)
  return articles
    .flatMap((article, i) => (cosines[i]! < least ? [] : { ...article, similarity: cosines[i]! }))
    .sort((a, b) => b.similarity - a.similarity)
    .slice(0, NEIGHBOURS)
}

/** The lower triangle of the neighbours' cosines with each other, plus the penalty. */
function ridgeMatrix(neighbours: Precedent[], termCount: number): Float64Array[] {
  const dense = new Float32Array(termCount)
  return neighbours.map((own, i) => {
    own.terms.forEach((term, at) => (dense[term] = own.weights[at]!))
    const row = new Float64Array(i + 1).fill(RIDGE, i)
    for (let j = 0; j <= i; j++) {
      const { terms, weights } = neighbours[j]!
      let cosine = 0
      for (let at = 0; at < terms.length; at++) cosine += dense[terms[at]!]! * weights[at]!
      row[j]! += cosine
    }
    for (const term of own.terms) dense[term] = 0
    return row
  })
}
