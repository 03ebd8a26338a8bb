// Scores word vectors against people's ratings of word pairs.

import { bootstrap, type Estimate } from '../../evaluation/bootstrap.ts'
import { fold } from '../../text/fold.ts'
import { readLines } from '../corpus.ts'
import { wordVector, type NamedVectors } from './model.ts'

/** Spearman's correlation of cosine and rating, over the pairs whose words both have a vector. */
export async function scoreSimilarity(
  model: NamedVectors,
  ratingsPath: string,
): Promise<Estimate | undefined> {
  const pairs: [number, number][] = []
  for await (const line of readLines(ratingsPath)) {
    const [first, second, rating] = line.split('\t')
    const [a, b] = [model.words.indexOf(fold(first!)), model.words.indexOf(fold(second!))]
    if (a < 0 || b < 0) continue
    pairs.push([cosine(wordVector(model, a), wordVector(model, b)), Number(rating)])
  }
  return bootstrap(pairs, spearman)
}

export function spearman(pairs: readonly [number, number][]): number {
  return cosine(centredRanks(pairs.map(([x]) => x)), centredRanks(pairs.map(([, y]) => y)))
}

/** Equal values share the mean of their ranks. */
function centredRanks(values: number[]): Float32Array {
  const sorted = values.toSorted((a, b) => a - b)
  return Float32Array.from(
    values,
    (value) => (sorted.indexOf(value) + sorted.lastIndexOf(value) - (values.length - 1)) / 2,
  )
}

export function cosine(a: Float32Array, b: Float32Array): number {
  return a.reduce((sum, x, i) => sum + x * b[i]!, 0) / (Math.hypot(...a) * Math.hypot(...b))
}
