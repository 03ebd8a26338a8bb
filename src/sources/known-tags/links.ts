// Links each tag to the words that mark its articles: the strongest entries of their centroid.

import { addTo, frequentFirst, tally } from '../../text/tally.ts'
import { IDF_SCALE, type KnownTagTables } from './known-tags.ts'
import { strongest, topicVector } from './terms.ts'

/** An article as its tags and the counts of its terms. */
export interface Digest {
  tags: number[]
  terms: Int32Array
  counts: Uint16Array
}

type Links = Pick<KnownTagTables, 'termHashes' | 'idf' | 'firstLinks' | 'linkTags' | 'linkWeights'>

const MOST_TERMS = 32_000
const FEWEST_ARTICLES = 2

/** A frequent tag covers more ground, so it keeps more words. */
function linksFor(articles: number): number {
  return Math.min(120, Math.round(7 * Math.sqrt(articles)))
}

export function countsIn({ terms, counts }: Digest): [number, number][] {
  return Array.from(terms, (term, i) => [term, counts[i]!])
}

export function linkTerms(digests: Digest[], tagCount: number): Links {
  const idf = inverseFrequencies(digests)
  // Each vector is kept flat, as term, weight, term, weight: millions of pairs would fill the heap.
  const vectorsOfTag = Array.from({ length: tagCount }, (): Float64Array[] => [])
  for (const digest of digests) {
    const vector = Float64Array.from(
      topicVector(countsIn(digest), (term) => idf.get(term) ?? 0).flat(),
    )
    for (const tag of digest.tags) vectorsOfTag[tag]!.push(vector)
  }

  const links = new Map(
    [...idf.keys()].map((term) => [term, [] as { tag: number; weight: number }[]]),
  )
  vectorsOfTag.forEach((vectors, tag) => {
    const centroid = new Map<number, number>()
    for (const vector of vectors)
      for (let i = 0; i < vector.length; i += 2) addTo(centroid, vector[i]!, vector[i + 1])
    for (const [term, weight] of strongest([...centroid], linksFor(vectors.length)))
      links.get(term)!.push({ tag, weight })
  })

  const all = [...links.values()].flat()
  let first = 0
  return {
    termHashes: Int32Array.from(idf.keys()),
    idf: Uint8Array.from(idf.values(), (value) => Math.round(value * IDF_SCALE)),
    firstLinks: Int32Array.from([[], ...links.values()], ({ length }) => (first += length)),
    linkTags: Uint16Array.from(all, ({ tag }) => tag),
    linkWeights: Uint8Array.from(all, ({ weight }) => Math.round(weight * 255)),
  }
}

function inverseFrequencies(digests: Digest[]): Map<number, number> {
  const articles = new Map<number, number>()
  for (const { terms } of digests) tally(terms, articles)
  const frequent = frequentFirst(articles).filter(([, count]) => count >= FEWEST_ARTICLES)
  return new Map(
    frequent.slice(0, MOST_TERMS).map(([term, count]) => [term, Math.log(digests.length / count)]),
  )
}
