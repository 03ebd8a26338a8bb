// Starting embeddings from plain text: the leading singular vectors of the positive pointwise mutual
// information between each entry and the frequent words around it (Levy, Goldberg and Dagan 2015).

import * as tf from '@tensorflow/tfjs'
import { Boundary, type Context } from '../../generator/context.ts'

const NEIGHBOURS = 4096
/** In words, to either side. */
const REACH = 6
/** Flattens the neighbours' frequencies, so that rare ones do not dominate. */
const SMOOTHING = 0.75
const ITERATIONS = 5
/** The root mean square of an embedding's entries. */
const SCALE = 0.2

/** Returns [entries, width]. */
export async function pretrainEmbeddings(
  contexts: Context[],
  entries: number,
  width: number,
  seed: number,
): Promise<Float32Array> {
  const counts = countNeighbours(contexts, entries)
  const embeddings = tf.tidy(() => {
    const information = positivePmi(tf.tensor2d(counts, [entries, NEIGHBOURS]))
    let basis = tf.randomNormal<tf.Rank.R2>([NEIGHBOURS, width], 0, 1, 'float32', seed)
    for (let i = 0; i < ITERATIONS; i++) {
      basis = orthonormal(tf.matMul(information, tf.matMul(information, basis), true))
    }
    const projected = tf.matMul(information, basis)
    const centred = tf.sub(projected, tf.mean(projected, 0))
    // Weighting by the root of each singular value, not the value, gives better neighbours.
    const vectors = tf.div(centred, tf.sqrt(tf.norm(centred, 2, 0)))
    const lengths = tf.sqrt(tf.mean(tf.square(vectors), 1, true))
    return tf.mul(tf.div(vectors, lengths), SCALE)
  })
  return embeddings.data<'float32'>().finally(() => embeddings.dispose())
}

/** [entries, NEIGHBOURS]: a word and each of its tokens count the words around it, by nearness. */
function countNeighbours(contexts: Context[], entries: number): Float32Array {
  const columns = neighbourColumns(contexts, entries)
  const counts = new Float32Array(entries * NEIGHBOURS)
  for (const { tokenIds, wordIds, boundary } of contexts) {
    const around = wordIds
      .filter((_, i) => boundary[i] !== Boundary.none)
      .map((id) => columns[id] ?? -1)
    const count = (id: number, word: number): void => {
      if (id >= entries) return
      const last = Math.min(around.length - 1, word + REACH)
      for (let other = Math.max(0, word - REACH); other <= last; other++) {
        if (other === word || around[other]! < 0) continue
        counts[id * NEIGHBOURS + around[other]!]! += 1 - (Math.abs(other - word) - 1) / REACH
      }
    }
    for (let i = 0, word = -1; i < tokenIds.length; i++) {
      if (boundary[i] !== Boundary.none) count(wordIds[i]!, ++word)
      if (tokenIds[i] !== wordIds[i]) count(tokenIds[i]!, word)
    }
  }
  return counts
}

/** For each entry, its column among the most frequent words, or -1. */
function neighbourColumns(contexts: Context[], entries: number): Int32Array {
  const frequency = new Int32Array(entries)
  for (const { wordIds } of contexts) for (const id of wordIds) if (id < entries) frequency[id]!++
  const columns = new Int32Array(entries).fill(-1)
  const frequentFirst = [...frequency.keys()].sort((a, b) => frequency[b]! - frequency[a]!)
  frequentFirst.slice(0, NEIGHBOURS).forEach((id, column) => (columns[id] = column))
  return columns
}

function positivePmi(counts: tf.Tensor2D): tf.Tensor2D {
  return tf.tidy(() => {
    const neighbours = tf.pow(tf.add(tf.sum(counts, 0), 1), SMOOTHING)
    const expected = tf.mul(
      tf.add(tf.sum(counts, 1, true), 1),
      tf.div(neighbours, tf.sum(neighbours)),
    )
    return tf.log(tf.maximum(tf.div(counts, expected), 1))
  })
}

function orthonormal(columns: tf.Tensor2D): tf.Tensor2D {
  return tf.transpose(tf.linalg.gramSchmidt(tf.transpose(columns)) as tf.Tensor2D)
}
