// Word vectors in which a word may have several senses. With one sense a word, it is skip-gram.

import type { Random } from '../random.ts'

export const WIDTH = 128

/** For each word its senses, and for each sense the numbers of its sememes. */
export type Inventory = number[][][]

export interface VectorModel {
  inventory: Inventory
  /** [words + 1]: a word's senses are the rows from its entry up to the next word's. */
  firstSense: Int32Array
  senses: Float32Array // [senses, WIDTH]
  contexts: Float32Array // [words, WIDTH]
  sememes: Float32Array // [sememes, WIDTH]
  /** [senses]: the attention that each sense has had in training. */
  usage: Float64Array
}

export type VectorKind = 'skipgram' | 'sat' | 'sat-added'

export interface NamedVectors extends VectorModel {
  words: string[]
  sememeNames: string[]
}

export function startModel(words: number, random: Random): VectorModel {
  return {
    inventory: Array.from({ length: words }, () => []),
    firstSense: Int32Array.from({ length: words + 1 }, (_, word) => word),
    senses: new Float32Array(words * WIDTH).map(() => (random() - 0.5) / WIDTH),
    contexts: new Float32Array(words * WIDTH),
    sememes: new Float32Array(),
    usage: new Float64Array(words),
  }
}

/**
 * Gives each word of a skip-gram model its senses, all starting at the word's vector. A sememe
 * starts at the mean of the words that carry it, each weighing less the more senses it has. From a
 * random start the senses of a word would part too, but not along the lines that their sememes name.
 */
export function splitSenses(skipGram: VectorModel, inventory: Inventory): VectorModel {
  const owners = inventory.flatMap((senses, word) => Array<number>(senses.length || 1).fill(word))
  const firstSense = new Int32Array(inventory.length + 1)
  const senses = new Float32Array(owners.length * WIDTH)
  owners.forEach((word, sense) => {
    senses.set(rowOf(skipGram.senses, word), sense * WIDTH)
    firstSense[word + 1] = sense + 1
  })

  const carriers = new Map<number, Weighted[]>()
  inventory.forEach((own, word) => {
    for (const sememe of own.flat()) {
      if (!carriers.has(sememe)) carriers.set(sememe, [])
      carriers.get(sememe)!.push({ row: word, weight: 1 / own.length ** 2 })
    }
  })
  const sememes = new Float32Array((Math.max(-1, ...carriers.keys()) + 1) * WIDTH)
  carriers.forEach((words, sememe) => sememes.set(meanOf(skipGram.senses, words), sememe * WIDTH))

  const usage = new Float64Array(owners.length)
  return { inventory, firstSense, senses, contexts: skipGram.contexts, sememes, usage }
}

/** A word out of context: the mean of its senses, by how much each was used. */
export function wordVector({ firstSense, senses, usage }: VectorModel, word: number): Float32Array {
  const first = firstSense[word]!
  const used = Array.from(usage.subarray(first, firstSense[word + 1]), (weight, i) => ({
    row: first + i,
    weight: weight + 1,
  }))
  return meanOf(senses, used)
}

interface Weighted {
  row: number
  weight: number
}

function meanOf(table: Float32Array, rows: Weighted[]): Float32Array {
  const total = rows.reduce((sum, { weight }) => sum + weight, 0)
  const mean = new Float32Array(WIDTH)
  for (const { row, weight } of rows) {
    rowOf(table, row).forEach((value, i) => (mean[i]! += (value * weight) / total))
  }
  return mean
}

function rowOf(table: Float32Array, row: number): Float32Array {
  return table.subarray(row * WIDTH, (row + 1) * WIDTH)
}
