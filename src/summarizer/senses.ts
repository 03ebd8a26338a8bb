// Word vectors in context, by sememe attention (SAT: Niu, Xie, Liu and Sun 2017).
//
//   c     = mean of the context vectors within 2 words
//   att_j = softmax_j(c . mean of the sememe vectors of sense j)
//   w     = sum_j att_j s_j
//
// They are trained beforehand and stay fixed under the network, so this needs no tensors.

import { restoreArray, type StoredArray } from '../nn/weights.ts'

export const SENSE_WINDOW = 2

export interface StoredLexicon {
  words: string[]
  /** For each word its senses, as sememe numbers. Empty for a word with a single vector. */
  inventory: number[][][]
  sememeNames: string[]
  senses: StoredArray
  contexts: StoredArray
  sememes: StoredArray
}

export interface Lexicon {
  width: number
  entries: ReadonlyMap<string, Entry>
}

export interface Entry {
  context: Float32Array
  senses: Sense[]
}

interface Sense {
  vector: Float32Array
  sememes: string[]
  /** The mean of its sememes' vectors. */
  meaning?: Float32Array
}

/** A known word in its context: how far it takes each of its senses. */
export type Usage = { senses: Sense[]; attention: number[] } | undefined

export function openLexicon(stored: StoredLexicon): Lexicon {
  const width = stored.senses.shape[1]!
  const rowsOf = (table: StoredArray): ((row: number) => Float32Array) => {
    const { values } = restoreArray(table)
    return (row) => values.subarray(row * width, (row + 1) * width)
  }
  const [senseRow, contextRow] = [rowsOf(stored.senses), rowsOf(stored.contexts)]
  const sememeRow = rowsOf(stored.sememes)
  let nextSense = 0
  const entries = stored.words.map((word, id): [string, Entry] => {
    const senses: Sense[] = stored.inventory[id]!.map((sememes) => ({
      vector: senseRow(nextSense++),
      sememes: sememes.map((sememe) => stored.sememeNames[sememe]!),
      meaning: meanOf(sememes.map(sememeRow), new Float32Array(width)),
    }))
    if (senses.length === 0) senses.push({ vector: senseRow(nextSense++), sememes: [] })
    return [word, { context: contextRow(id), senses }]
  })
  return { width, entries: new Map(entries) }
}

/** As in the vectors' training, unknown words and punctuation take no room in a window. */
export function chooseSenses({ width, entries }: Lexicon, keys: readonly string[]): Usage[] {
  const found = keys.map((key) => entries.get(key))
  const contexts = found.filter((entry) => entry !== undefined).map(({ context }) => context)
  const c = new Float32Array(width)
  let at = -1
  return found.map((entry) => {
    if (!entry) return undefined
    at++
    const { senses } = entry
    if (senses.length === 1) return { senses, attention: [1] }
    const before = contexts.slice(Math.max(0, at - SENSE_WINDOW), at)
    meanOf([...before, ...contexts.slice(at + 1, at + 1 + SENSE_WINDOW)], c)
    return { senses, attention: softmax(senses.map(({ meaning }) => dot(c, meaning!))) }
  })
}

/** Adds each word's vector to its row of `out`. An unknown word has none. */
export function addVectors(usages: readonly Usage[], out: Float32Array): void {
  usages.forEach((usage, row) =>
    usage?.senses.forEach(({ vector }, j) => {
      addScaled(out, row * vector.length, vector, usage.attention[j]!)
    }),
  )
}

export function softmax(scores: number[]): number[] {
  const most = Math.max(...scores)
  const odds = scores.map((score) => Math.exp(score - most))
  const total = odds.reduce((sum, each) => sum + each)
  return odds.map((each) => each / total)
}

function meanOf(vectors: Float32Array[], out: Float32Array): Float32Array {
  out.fill(0)
  for (const vector of vectors) addScaled(out, 0, vector, 1 / vectors.length)
  return out
}

function addScaled(out: Float32Array, start: number, vector: Float32Array, scale: number): void {
  for (let i = 0; i < vector.length; i++) out[start + i]! += scale * vector[i]!
}

function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0
  for (let i = 0; i < a.length; i++) sum += a[i]! * b[i]!
  return sum
}
