// The summariser as a task for the trainer.

import * as tf from '@tensorflow/tfjs'
import { keepAll, type Dropout } from '../../nn/layers.ts'
import { mapWeights, storeArray } from '../../nn/weights.ts'
import { encode, paddedLength } from '../../summarizer/encoder.ts'
import { featureRows } from '../../summarizer/features.ts'
import type { SummarizerFile } from '../../summarizer/file.ts'
import { force, paddedSteps } from '../../summarizer/forcing.ts'
import { shapesOf, toNetwork } from '../../summarizer/parameters.ts'
import type { Lexicon } from '../../summarizer/senses.ts'
import { choicesOf, END, openVocabulary, UNKNOWN } from '../../summarizer/vocabulary.ts'
import { dropoutOf } from '../dropout.ts'
import { initialWeights, readWeights, unflatten } from '../flat-weights.ts'
import { seeded, shuffled, type Random } from '../random.ts'
import type { Task } from '../trainer.ts'
import type { Example, Prepared } from './prepare.ts'

export interface Settings {
  hidden: number
  dropout: number
  batch: number
  pointer: boolean
}

const TINY = 1e-9
const EMBEDDING_SPREAD = 0.2
/** Word vectors are long, and at full length the first logits would be far from even. */
const VECTOR_SHARE = 0.4

export function summarizerTask(
  { train, dev, vocabulary: stored }: Prepared,
  lexicon: Lexicon,
  { hidden, dropout, batch, pointer }: Settings,
  write: (weights: SummarizerFile['weights']) => Promise<void>,
): Task<Example[]> {
  const vocabulary = openVocabulary(stored)
  const written = stored.written.length
  const embedding = lexicon.width
  const shapes = shapesOf({ embedding, hidden, written, featureRows: featureRows(stored) })

  /** The negative log likelihood of the headlines, summed. */
  function lossOf(flat: tf.Tensor, examples: Example[], drop: Dropout): tf.Scalar {
    const network = toNetwork(unflatten(flat, shapes), pointer)
    const steps = stepsOf(examples[0]!)
    const isWord = new Float32Array(examples.length * steps)
    const headlines = examples.map(({ keys, headline }, row) => {
      const { places, idOf } = choicesOf(vocabulary, keys)
      const ids = [...headline.map(idOf), END].map((id) => (pointer || id < written ? id : UNKNOWN))
      isWord.fill(1, row * steps, row * steps + Math.min(ids.length, steps))
      return { ids, places }
    })
    const source = encode({ lexicon, vocabulary, network }, examples, drop)
    const { generated, copied } = force(network, source, headlines, drop)
    return tf.neg(tf.sum(tf.mul(tf.log(tf.add(tf.add(generated, copied), TINY)), isWord)))
  }

  return {
    initialWeights(random) {
      const noise = (): number => (2 * random() - 1) * EMBEDDING_SPREAD
      const forgetting = (units: number): number[] =>
        [0, 1, 0, 0].flatMap((bias) => Array<number>(units).fill(bias))
      return initialWeights(shapes, random, {
        featureEmbedding: Array.from(
          { length: tf.util.sizeFromShape(shapes.featureEmbedding) },
          noise,
        ),
        writtenEmbedding: stored.written.flatMap((key) => {
          const vector = lexicon.entries.get(key)?.senses[0]!.vector
          return Array.from({ length: embedding }, (_, i) =>
            vector ? VECTOR_SHARE * vector[i]! : noise(),
          )
        }),
        lowerBias: [...forgetting(hidden), ...forgetting(hidden)],
        upperBias: [...forgetting(hidden), ...forgetting(hidden)],
        decoderBias: forgetting(2 * hidden),
      })
    },

    // A short batch would add a set of tensor shapes, and its examples get their turn next epoch.
    batches: (random) => deal(train, batch, random).filter(({ length }) => length === batch),

    loss: (weights, examples, random) =>
      tf.div(lossOf(weights, examples, dropoutOf(dropout, random)), examples.length),

    async devLoss(weights) {
      const losses = deal(dev, batch, seeded(0)).map((examples) =>
        tf.tidy(() => lossOf(weights, examples, keepAll)),
      )
      const sums = await Promise.all(losses.map((loss) => loss.array()))
      tf.dispose(losses)
      return sums.reduce((total, sum) => total + sum) / dev.length
    },

    async keep(flat) {
      await write(mapWeights(await readWeights(flat, shapes), (array) => storeArray(array, 'int8')))
    },
  }
}

function stepsOf({ headline }: Example): number {
  return paddedSteps(headline.length + 1)
}

/** A batch's passages are padded to one length, and so are its headlines. */
function deal(examples: Example[], size: number, random: Random): Example[][] {
  const batches: Example[][] = []
  const open = new Map<string, Example[]>()
  for (const example of shuffled(examples, random)) {
    const shape = `${paddedLength(example)} ${stepsOf(example)}`
    if ((open.get(shape)?.length ?? size) === size) {
      batches.push([])
      open.set(shape, batches.at(-1)!)
    }
    open.get(shape)!.push(example)
  }
  return shuffled(batches, random)
}
