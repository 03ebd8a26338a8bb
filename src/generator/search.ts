// Writes an article's phrases by beam search, one phrase a sequence, in every style at once.

import * as tf from '@tensorflow/tfjs-core'
import {
  beamSearch,
  type Hypothesis,
  type SearchLimits,
  type Selection,
} from '../nn/beam-search.ts'
import { chooseNext, chosenRows, createCopySource, readSelection } from '../nn/kernels/select.ts'
import { keepAll } from '../nn/layers.ts'
import { mapWeights } from '../nn/weights.ts'
import { embeddingRow } from './batch.ts'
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

/** The decoder, with its beam on the device. The caller frees it. */
interface Writer {
  /** Extends the best `rows` of the step before, and reads the new choices back. */
  step: (rows: number) => Promise<Selection>
  dispose: () => void
}

/** A hypothesis's root is its style. */
export async function searchPhrases(
  reading: Reading,
  { width, ...limits }: Beam,
): Promise<Hypothesis[]> {
  // A step needs nothing from the host, and a GPU is slow to answer, so there the steps run ahead
  // at full width. The rows that the search would have dropped only ever rank below those it keeps.
  const stepsAtOnce = tf.getBackend() === 'webgpu' ? LONGEST_PHRASE + 1 : 1
  const writer = startWriter(reading, width)
  let ahead: Selection[] = []
  try {
    return await beamSearch(reading.generator.styles.length, limits, async ({ length }) => {
      if (ahead.length === 0) {
        ahead = await Promise.all(
          Array.from({ length: stepsAtOnce }, (_, i) => writer.step(i === 0 ? length : width)),
        )
      }
      const { next, end } = ahead.shift()!
      return { next: next.filter(({ beam }) => beam < length), end }
    })
  } finally {
    writer.dispose()
  }
}

function startWriter(reading: Reading, width: number): Writer {
  const { network, styles, vocabulary } = reading.generator
  const { source } = reading.tensors
  const { places, ids } = choosableIds(reading)
  const copySource = createCopySource(places, vocabulary.spellings.length)
  const ofChoice = {
    ids: tf.tensor1d(ids, 'int32'),
    embeddingRows: tf.tensor1d(
      ids.map((id) => embeddingRow(id, network.embedding.shape[0])),
      'int32',
    ),
  }
  // The roots are as if chosen by a step before the first.
  let last = tf.tidy(() => ({
    state: startState(network, source, [...styles.keys()]),
    choices: tf.tensor1d(styles.flatMap((_, root) => [1, root, END])),
  }))
  const held = [last.choices]

  function extend(rows: number): { state: State; choices: tf.Tensor1D } {
    const { probability, beam, id } = chosenRows(last.choices, rows)
    const [before, prompt] = [pickRows(last.state, beam), pickRows(ofChoice, id)]
    const { attention, ...state } = decodeStep(network, source, before, prompt, keepAll)
    const scores = {
      ...readOut(network, state.output),
      attention: tf.reshape<tf.Rank.R2>(attention, [rows, -1]),
      prior: probability,
    }
    return { state, choices: chooseNext(scores, copySource, width) }
  }

  return {
    async step(rows) {
      const extended = tf.tidy(() => extend(rows))
      tf.dispose(last.state)
      last = extended
      held.push(last.choices)
      const { next, end } = await readSelection(last.choices, width)
      return { next: next.map((choice) => ({ ...choice, id: ids[choice.id]! })), end }
    },
    dispose() {
      tf.dispose([ofChoice, last.state, held])
      copySource.dispose()
    },
  }
}

function pickRows<Tables extends Record<string, tf.Tensor>>(
  tables: Tables,
  rows: tf.Tensor1D,
): Tables {
  return mapWeights(tables, (table) => tf.gather(table, rows)) as Tables
}

/**
 * The selection kernel wants the tokens that can only be copied numbered on from the written ones.
 * `places` is the article in those numbers, and `ids` gives the id that each stands for.
 */
function choosableIds({
  generator,
  context,
  tensors,
}: Reading): Record<'places' | 'ids', Int32Array> {
  const written = generator.vocabulary.spellings.length
  const copiedOnly = [...new Set(context.tokenIds.filter((id) => id >= written))]
  const choices = new Map(copiedOnly.map((id, i) => [id, written + i]))
  const places = new Int32Array(tensors.source.memory.shape[1]).fill(UNKNOWN)
  places.set(context.tokenIds.map((id) => choices.get(id) ?? id))
  const ids = new Int32Array(written + copiedOnly.length)
  for (let id = 0; id < written; id++) ids[id] = id
  ids.set(copiedOnly, written)
  return { places, ids }
}
