// Clustering by density peaks (Rodriguez and Laio, 2014), with cosine distance.

import { dot } from './lexicon.ts'

/** This share of all pairs lies within the cutoff distance. */
const NEIGHBOURS = 0.02

/** For each vector of length 1, the number of the vector at the centre of its cluster. */
export function clusterCentres(vectors: readonly Float32Array[]): number[] {
  const { length } = vectors
  const pairs = new Float32Array((length * (length - 1)) / 2)
  const pairAt = (a: number, b: number): number => (a > b ? (a * (a - 1)) / 2 + b : pairAt(b, a))
  for (let a = 1; a < length; a++)
    for (let b = 0; b < a; b++) pairs[pairAt(a, b)] = 1 - dot(vectors[a]!, vectors[b]!)

  const cutoff = pairs.toSorted()[Math.floor(NEIGHBOURS * pairs.length)] ?? 0
  const density = new Int32Array(length)
  for (let a = 1; a < length; a++) {
    for (let b = 0; b < a; b++) {
      if (pairs[pairAt(a, b)]! > cutoff) continue
      density[a]!++
      density[b]!++
    }
  }

  const order = [...vectors.keys()].sort((a, b) => density[b]! - density[a]!)
  const centres: number[] = Array.from(vectors.keys())
  order.forEach((point, rank) => {
    let [nearest, distance] = [point, Infinity]
    for (let denser = 0; denser < rank; denser++) {
      const apart = pairs[pairAt(point, order[denser]!)]!
      if (apart < distance) [nearest, distance] = [order[denser]!, apart]
    }
    // A centre has its due share of neighbours, and none of them is denser.
    const isPeak = density[point]! >= Math.max(1, NEIGHBOURS * length) && distance > cutoff
    if (!isPeak) centres[point] = centres[nearest]!
  })
  return centres
}
