// Writes an article's phrases by beam search, one phrase a sequence, in every style at once.

import * as tf from '@tensorflow/tfjs-core'
import { beamSearch, type Hypothesis, type SearchLimits } from '../nn/beam-search.ts'
import { createCopySource, selectNext } from '../nn/kernels/select.ts'
import { bucket, keepAll } from '../nn/layers.ts'
import { decodeStep, readOut, startState, type State } from './decoder.ts'
import type { Reading } from './reading.ts'
import { END, UNKNOWN } from './vocabulary.ts'

export const LONGEST_PHRASE = 8

export interface Beam extends SearchLimits {
  width: number
}

/** The paper's width. */
export const FULL_BEAM: Beam = { width: 50, maxLength: LONGEST_PHRASE, floor: 2e-4 }
/** Enough for `auto`, whose ranker has other sources and makes little of the unlikeliest phrases. */
export const AUTO_BEAM: Beam = { width: 32, maxLength: LONGEST_PHRASE, floor: 2e-3 }

/** A hypothesis's root is its style. */
export async function searchPhrases(
  reading: Reading,
  { width, ...limits }: Beam,
): Promise<Hypothesis[]> {
  const { network, styles, vocabulary } = reading.generator
  const { source } = reading.tensors
  const { places, idOf } = copyableIds(reading)
  const copySource = createCopySource(places, vocabulary.spellings.length)
  let state: State = tf.tidy(() => startState(network, source, 1))
  try {
    return await beamSearch(styles.length, limits, async (beam) => {
      const rows = Array.from({ length: bucket(beam.length, 4) }, (_, i) => beam[i] ?? beam[0]!)
      const { next, scores } = tf.tidy(() => {
        const parents = tf.tensor1d(
          rows.map(({ row }) => row),
          'int32',
        )
        const before = {
          hidden: tf.gather(state.hidden, parents),
          output: tf.gather(state.output, parents),
        }
        const prompt = {
          lastIds: rows.map(({ ids }) => ids.at(-1) ?? END),
          styles: rows.map(({ root }) => root),
        }
        const { attention, ...next } = decodeStep(network, source, before, prompt, keepAll)
        const prior = tf.tensor1d(rows.map((_, i) => beam[i]?.probability ?? 0))
        return {
          next,
          scores: {
            ...readOut(network, next.output),
            attention: tf.squeeze<tf.Tensor2D>(attention, [0]),
            prior,
          },
        }
      })
      tf.dispose(state)
      state = next
      const selection = await selectNext(scores, copySource, width).finally(() =>
        tf.dispose(scores),
      )
      return {
        ...selection,
        next: selection.next.map((choice) => ({ ...choice, id: idOf(choice.id) })),
      }
    })
  } finally {
    tf.dispose(state)
    copySource.dispose()
  }
}

/** The selection kernel wants the tokens that can only be copied numbered on from the written ones. */
function copyableIds({ generator, context, tensors }: Reading): {
  places: Int32Array
  idOf: (choice: number) => number
} {
  const written = generator.vocabulary.spellings.length
  const copiedOnly = [...new Set(context.tokenIds.filter((id) => id >= written))]
  const choices = new Map(copiedOnly.map((id, i) => [id, written + i]))
  const places = new Int32Array(tensors.source.memory.shape[1]).fill(UNKNOWN)
  places.set(context.tokenIds.map((id) => choices.get(id) ?? id))
  return { places, idOf: (choice) => copiedOnly[choice - written] ?? choice }
}
