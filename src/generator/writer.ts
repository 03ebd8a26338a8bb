// The decoder with its beam: each step takes its rows from the choices of the one before.

import * as tf from '@tensorflow/tfjs-core'
import type { Selection } from '../nn/beam-search.ts'
import { chooseNext, chosenRows, createCopySource, readSelection } from '../nn/kernels/select.ts'
import { keepAll } from '../nn/layers.ts'
import { mapWeights } from '../nn/weights.ts'
import { embeddingRow } from './batch.ts'
import { decodeStep, readOut, startState } from './decoder.ts'
import type { Reading } from './reading.ts'
import { END, UNKNOWN } from './vocabulary.ts'

/** Where each row of the beam looked at one step. */
export type Glance = {
  attention: tf.Tensor2D // [rows, time]
  copyGate: tf.Tensor1D // [rows]
}

export interface Writer {
  /** Extends the best `rows` of the last step's choices; at first, the styles. */
  step: (rows: number) => Promise<Selection>
  dispose: () => void
}

/** Each step adds to `trail`, if there is one, and the caller frees that. */
export function startWriter(reading: Reading, width: number, trail?: Glance[]): Writer {
  const { network, styles, vocabulary } = reading.generator
  const { source } = reading.tensors
  const { places, ids } = choosableIds(
    reading.context.tokenIds,
    vocabulary.spellings.length,
    source.memory.shape[1],
  )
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

  function extend(rows: number): typeof last & { glance: Glance } {
    const { probability, beam, id } = chosenRows(last.choices, rows)
    const [before, prompt] = [pickRows(last.state, beam), pickRows(ofChoice, id)]
    const { attention, ...state } = decodeStep(network, source, before, prompt, keepAll)
    const { logits, copyGate } = readOut(network, state.output)
    const glance = { attention: tf.reshape<tf.Rank.R2>(attention, [rows, -1]), copyGate }
    const choices = chooseNext({ ...glance, logits, prior: probability }, copySource, width)
    return { state, choices, glance }
  }

  return {
    async step(rows) {
      const { glance, ...extended } = tf.tidy(() => extend(rows))
      tf.dispose(last)
      last = extended
      if (trail) trail.push(glance)
      else tf.dispose(glance)
      const { next, end } = await readSelection(last.choices, width)
      return { next: next.map((choice) => ({ ...choice, id: ids[choice.id]! })), end }
    },
    dispose() {
      tf.dispose([ofChoice, last])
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
export function choosableIds(
  tokenIds: Int32Array,
  written: number,
  time = tokenIds.length,
): Record<'places' | 'ids', Int32Array> {
  const copiedOnly = [...new Set(tokenIds.filter((id) => id >= written))]
  const choices = new Map(copiedOnly.map((id, i) => [id, written + i]))
  const places = new Int32Array(time).fill(UNKNOWN)
  places.set(tokenIds.map((id) => choices.get(id) ?? id))
  const ids = new Int32Array(written + copiedOnly.length)
  for (let id = 0; id < written; id++) ids[id] = id
  ids.set(copiedOnly, written)
  return { places, ids }
}
