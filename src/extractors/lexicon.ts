// What a corpus has taught about each word of a language: its vector, its rarity and its topics.

import type { FloatArray } from '../nn/weights.ts'
import { identityOfKeys, type Stem } from '../text/phrases.ts'
import type { Term } from './passage.ts'

/** A word is its tokens' keys, joined by spaces or by nothing. */
export interface WordVectors {
  words: readonly string[]
  width: number
  values: Float32Array // [words, width]
}

export interface Embedding {
  /** From a word's identity to its row. */
  rows: ReadonlyMap<string, number>
  width: number
  values: Float32Array // [words, width]
  /** The mean vector, which would make any two words look alike. */
  centre: Float32Array
}

export interface Lexicon extends Embedding {
  idf: Float32Array // [words]
  /** How often a word recurs in an article that holds it, as the log of its mean count. */
  burstiness: Float32Array // [words]
  /** The share of the articles that hold a word which have it in their title. */
  titleShare: Float32Array // [words]
  /** p(word | topic), scaled to sum to 1 for each word. */
  topics: FloatArray // [topics, words]
}

export function toEmbedding({ words, width, values }: WordVectors, stem: Stem): Embedding {
  const rows = new Map<string, number>()
  const centre = new Float32Array(width)
  words.forEach((word, row) => {
    const identity = identityOfKeys(word.split(' '), stem)
    if (!rows.has(identity)) rows.set(identity, row)
    for (let i = 0; i < width; i++) centre[i]! += values[row * width + i]! / words.length
  })
  return { rows, width, values, centre }
}

/** Of length 1. An unknown word gets a vector from its spelling, so it is like itself alone. */
export function vectorOf(
  { rows, width, values, centre }: Embedding,
  identity: string,
): Float32Array {
  const row = rows.get(identity)
  const vector = new Float32Array(width)
  if (row === undefined) {
    let state = 1
    for (let i = 0; i < identity.length; i++)
      state = Math.imul(state ^ identity.charCodeAt(i), 16777619)
    for (let i = 0; i < width; i++) vector[i] = state = (Math.imul(state, 1664525) + 1013904223) | 0
  } else {
    for (let i = 0; i < width; i++) vector[i] = values[row * width + i]! - centre[i]!
  }
  const length = Math.sqrt(dot(vector, vector)) || 1
  for (let i = 0; i < width; i++) vector[i]! /= length
  return vector
}

export function termVectors(terms: readonly Term[], embedding: Embedding): Float32Array[] {
  return terms.map(({ identity }) => vectorOf(embedding, identity))
}

export function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0
  for (let i = 0; i < a.length; i++) sum += a[i]! * b[i]!
  return sum
}

/** Adds `weight` times `vector` to `sum`. */
export function addScaled(sum: Float32Array, vector: Float32Array, weight: number): void {
  for (let i = 0; i < sum.length; i++) sum[i]! += weight * vector[i]!
}
