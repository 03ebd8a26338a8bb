// Fits LDA by collapsed Gibbs sampling (Griffiths and Steyvers, 2004).

import { shares } from '../../extractors/pagerank.ts'
import { ALPHA } from '../../extractors/topics.ts'
import type { FloatArray } from '../../nn/weights.ts'
import type { Random } from '../random.ts'

const BETA = 0.1
const SWEEPS = 40

/** Each document is a list of word numbers. Returns p(word | topic), scaled to sum to 1 for each word. */
export function fitTopics(
  documents: readonly Int32Array[],
  words: number,
  topics: number,
  random: Random,
): FloatArray {
  const inWord = new Int32Array(words * topics)
  const inTopic = new Int32Array(topics)
  const states = documents.map((document) => ({
    document,
    assigned: new Uint8Array(document.length),
    inDocument: new Int32Array(topics),
  }))
  const likelihood = (word: number, t: number): number =>
    (inWord[word * topics + t]! + BETA) / (inTopic[t]! + BETA * words)
  const cumulative = new Float64Array(topics)
  // The first sweep has nothing to take back: it places each word given those placed before it.
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const { document, assigned, inDocument } of states) {
      const count = (word: number, t: number, change: number): void => {
        inWord[word * topics + t]! += change
        inTopic[t]! += change
        inDocument[t]! += change
      }
      for (let i = 0; i < document.length; i++) {
        const word = document[i]!
        if (sweep > 0) count(word, assigned[i]!, -1)
        let sum = 0
        for (let t = 0; t < topics; t++)
          cumulative[t] = sum += (inDocument[t]! + ALPHA) * likelihood(word, t)
        const drawn = random() * sum
        let topic = 0
        while (cumulative[topic]! < drawn) topic++
        count(word, (assigned[i] = topic), 1)
      }
    }
  }
  const values = new Float32Array(topics * words)
  for (let word = 0; word < words; word++) {
    const chances = shares(Array.from(inTopic, (_, t) => likelihood(word, t)))
    chances.forEach((chance, t) => (values[t * words + word] = chance))
  }
  return { shape: [topics, words], values }
}
