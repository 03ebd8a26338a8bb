// Asks the archive's most similar articles which tags a story should have. Nothing is trained, so
// archives can be added and removed at will.
//
// Plain votes count ten reports of one event ten times. So the story is also written as a mix of its
// neighbours, by ridge regression, and their tags are mixed likewise: the answer of a linear
// classifier for every tag, fitted on the spot (Bottou and Vapnik's local learning).

import { indexOf } from '../sources/known-tags/hash-index.ts'
import { IDF_SCALE, type KnownTagTables } from '../sources/known-tags/known-tags.ts'
import { countsIn, type Digest } from '../sources/known-tags/links.ts'
import { countTerms, topicVector } from '../sources/known-tags/terms.ts'
import type { Story } from '../story/story.ts'
import { addTo } from '../text/tally.ts'
import type { Lessons, Precedents } from './profile.ts'
import { solve } from './solve.ts'

const MOST_TERMS = 100
const NEIGHBOURS = 80
const RIDGE = 0.7
/** Of one archive, to keep the file small. Its tags and counts come from all. */
const MOST_ARTICLES = 20_000
const MOST_COUNT = 255

/** An article as a vector of length 1, with its tags by their numbers in the house. */
interface Precedent {
  terms: Int32Array
  weights: Float32Array
  tags: number[]
}

export interface PrecedentIndex {
  /** Over all the archives, by a term's hash. */
  terms: Map<number, { number: number; idf: number }>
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

export function toPrecedents(digests: readonly Digest[], tables: KnownTagTables): Precedents {
  const termIndex = indexOf(tables.termHashes)
  const idfOf = (hash: number): number => tables.idf[termIndex.get(hash) ?? -1] ?? 0
  const kept = digests.slice(-MOST_ARTICLES)
  const rows = kept.map((digest) => {
    const counts = new Map(countsIn(digest))
    return topicVector(counts, idfOf)
      .slice(0, MOST_TERMS)
      .map(([hash]) => [termIndex.get(hash)!, Math.min(counts.get(hash)!, MOST_COUNT)] as const)
      .sort(([a], [b]) => a - b)
  })
  const cells = rows.flat()
  return {
    firstTerms: startsOf(rows),
    terms: Uint16Array.from(cells, ([term]) => term),
    termCounts: Uint8Array.from(cells, ([, count]) => count),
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
    const { firstTerms, firstTags, termCounts, tags } = precedents
    const merged = Array.from(termHashes, (hash) => terms.get(hash)!)
    return Array.from({ length: firstTerms.length - 1 }, (_, row): Precedent => {
      const own = precedents.terms.subarray(firstTerms[row], firstTerms[row + 1])
      const weights = new Float32Array(own.length).map(
        (_zero, i) => (1 + Math.log(termCounts[firstTerms[row]! + i]!)) * merged[own[i]!]!.idf,
      )
      const length = Math.hypot(...weights) || 1
      return {
        terms: new Int32Array(own).map((term) => merged[term]!.number),
        weights: weights.map((weight) => weight / length),
        tags: Array.from(
          tags.subarray(firstTags[row], firstTags[row + 1]),
          (tag) => numbers[archive]![tag]!,
        ),
      }
    })
  })
  const postings = Array.from(terms, (): number[] => [])
  articles.forEach(({ terms: own, weights }, article) =>
    own.forEach((term, i) => postings[term]!.push(article, weights[i]!)),
  )
  return { terms, articles, postings: postings.map((list) => new Float32Array(list)) }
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
      { number, idf: Math.log(all / frequency) },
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
  { tokens }: Story,
): (Precedent & { similarity: number })[] {
  const cosines = new Float32Array(articles.length)
  const topic = topicVector(countTerms(tokens), (hash) => terms.get(hash)?.idf ?? 0)
  for (const [hash, weight] of topic) {
    const list = postings[terms.get(hash)!.number]!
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
