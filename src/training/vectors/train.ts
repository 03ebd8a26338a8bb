// Skip-gram with negative sampling (Mikolov et al. 2013), in which a word of several senses is
// their mean under sememe attention (SAT: Niu, Xie, Liu and Sun 2017).
//
//   c     = mean of the context vectors within 2 words
//   att_j = softmax_j(c . mean of the sememe vectors of sense j)
//   w     = sum_j att_j s_j

import { SENSE_WINDOW, softmax } from '../../summarizer/senses.ts'
import type { Random } from '../random.ts'
import { WIDTH, type VectorModel } from './model.ts'
import { BREAK, type NumberedCorpus } from './numbered.ts'
import { allocateRows } from './simd.ts'

export interface Schedule {
  epochs: number
  /** The learning rate falls in a straight line from the first to the last. */
  firstRate: number
  lastRate: number
}

const WINDOW = 5
const NEGATIVES = 5
/** A window's pairs share this many noise words, weighted to count as `NEGATIVES` for each pair. */
const NOISE_DRAWS = 10
/** Words more frequent than this share of the corpus are skipped at random. */
const SUBSAMPLING = 1e-4
const NOISE_POWER = 0.75
/** A sememe is shared by many words, and at the full rate the commonest few would take it over. */
const SEMEME_RATE = 0.05

/** Returns the model further trained, and leaves the given one as it is. */
export async function trainVectors(
  model: VectorModel,
  corpus: NumberedCorpus,
  { epochs, firstRate, lastRate }: Schedule,
  random: Random,
): Promise<VectorModel> {
  const learner = await createLearner(model, noiseOf(corpus.counts, random))
  const { ids, counts } = corpus
  const keepRates = counts.map((count) => {
    const ratio = (SUBSAMPLING * ids.length) / count
    return Math.sqrt(ratio) + ratio
  })
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (let from = 0, to; (to = ids.indexOf(BREAK, from)) >= 0; from = to + 1) {
      const text = ids.subarray(from, to)
      const rate = firstRate + ((lastRate - firstRate) * (epoch + from / ids.length)) / epochs
      const places: number[] = []
      for (let place = 0; place < text.length; place++) {
        if (random() < keepRates[text[place]!]!) places.push(place)
      }
      const kept = places.map((place) => text[place]!)
      places.forEach((place, i) => {
        const reach = 1 + Math.floor(random() * WINDOW)
        learner.learn(text, place, around(kept, i, reach), rate)
      })
    }
    console.log(`epoch ${epoch + 1} of ${epochs}`)
  }
  return learner.result()
}

interface Learner {
  /** One step of gradient ascent on how well the word at `place` predicts `targets`. */
  learn(text: Int32Array, place: number, targets: number[], rate: number): void
  result(): VectorModel
}

async function createLearner(model: VectorModel, drawNoise: () => number): Promise<Learner> {
  const { inventory, firstSense } = model
  const usage = model.usage.slice()
  // The three tables lie end to end, senses first, and then three working rows.
  const contexts = model.senses.length / WIDTH
  const sememes = contexts + model.contexts.length / WIDTH
  const c = sememes + model.sememes.length / WIDTH
  const [w, dw] = [c + 1, c + 2]
  const { values, dot, addScaled, clear } = await allocateRows(dw + 1)
  values.set(model.senses)
  values.set(model.contexts, contexts * WIDTH)
  values.set(model.sememes, sememes * WIDTH)

  /** Trains the context vectors, and leaves the step for the vector in `row` in `dw`. */
  function predict(row: number, targets: number[], rate: number): void {
    clear(dw)
    for (const target of targets) nudge(row, contexts + target, 1, rate)
    const noiseRate = (rate * NEGATIVES * targets.length) / NOISE_DRAWS
    for (let draw = 0; draw < NOISE_DRAWS; draw++) nudge(row, contexts + drawNoise(), 0, noiseRate)
  }

  function nudge(row: number, context: number, label: number, rate: number): void {
    const step = rate * (label - 1 / (1 + Math.exp(-dot(row, context))))
    addScaled(dw, context, step)
    addScaled(context, row, step)
  }

  function attend(senses: number[][], neighbours: number[]): number[] {
    clear(c)
    for (const word of neighbours) addScaled(c, contexts + word, 1 / neighbours.length)
    return softmax(
      senses.map(
        (own) => own.reduce((sum, sememe) => sum + dot(c, sememes + sememe), 0) / own.length,
      ),
    )
  }

  return {
    learn(text, place, targets, rate) {
      const senses = inventory[text[place]!]!
      const first = firstSense[text[place]!]!
      if (senses.length < 2) {
        predict(first, targets, rate)
        return addScaled(first, dw, 1)
      }
      const attention = attend(senses, around(text, place, SENSE_WINDOW))
      clear(w)
      attention.forEach((share, j) => addScaled(w, first + j, share))
      predict(w, targets, rate)
      const meanGain = dot(dw, w)
      senses.forEach((own, j) => {
        const dScore = attention[j]! * (dot(dw, first + j) - meanGain)
        for (const sememe of own)
          addScaled(sememes + sememe, c, (SEMEME_RATE * dScore) / own.length)
        addScaled(first + j, dw, attention[j]!)
        usage[first + j]! += attention[j]!
      })
    },
    result: () => ({
      ...model,
      usage,
      senses: values.slice(0, contexts * WIDTH),
      contexts: values.slice(contexts * WIDTH, sememes * WIDTH),
      sememes: values.slice(sememes * WIDTH, c * WIDTH),
    }),
  }
}

function around(words: ArrayLike<number>, place: number, reach: number): number[] {
  const found: number[] = []
  for (let i = Math.max(0, place - reach); i <= place + reach && i < words.length; i++) {
    if (i !== place) found.push(words[i]!)
  }
  return found
}

/** Draws words by their flattened frequency. A shuffled table read in order is kind to the cache. */
function noiseOf(counts: number[], random: Random): () => number {
  const table = Int32Array.from(
    counts.flatMap((count, word) => Array<number>(Math.round(count ** NOISE_POWER)).fill(word)),
  )
  for (let i = table.length - 1; i > 0; i--) {
    const other = Math.floor(random() * (i + 1))
    ;[table[i], table[other]] = [table[other]!, table[i]!]
  }
  let at = 0
  return () => table[(at = (at + 1) % table.length)]!
}
