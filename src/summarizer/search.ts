// Writes a headline by beam search.

import * as tf from '@tensorflow/tfjs-core'
import { beamSearch, type Hypothesis } from '../nn/beam-search.ts'
import { lstmCell, type LstmState } from '../nn/kernels/lstm.ts'
import { createCopySource, selectNext } from '../nn/kernels/select.ts'
import { keepAll, MASKED } from '../nn/layers.ts'
import { decoderInput, readOut, type Output } from './decoder.ts'
import type { Model, Source } from './encoder.ts'
import { MOST_STEPS } from './forcing.ts'
import type { Guard } from './guard.ts'
import { toPrompt } from './prompt.ts'
import { END, UNKNOWN, type Choices } from './vocabulary.ts'

const BEAM = 8
/** Offers enough to fill the beam after the guard has had its say. */
const OFFERS = 4 * BEAM
/** A draft this much less likely than a finished headline is not pursued. */
const HOPELESS = 1e-3

type Scores = Output & { prior: tf.Tensor1D }

/** Every draft that the beam held, each with its probability of ending there. */
export async function searchHeadlines(
  { network: w, vocabulary: { written } }: Model,
  source: Source,
  { places, keyOf }: Choices,
  guard: Guard,
): Promise<Hypothesis[]> {
  const [, time, wide] = source.memory.shape
  const padded = new Int32Array(time).fill(UNKNOWN)
  padded.set(places)
  const copySource = createCopySource(padded, written.length)
  const barred = tf.tensor1d(
    written.map((key, id) => (id <= END || guard.mayWrite(key) ? 0 : MASKED)),
  )
  let state: LstmState = { hidden: tf.zeros([1, wide]), cell: tf.zeros([1, wide]) }
  let bestEnd = 0

  function decodeStep(beam: Hypothesis[]): { next: LstmState; scores: Scores } {
    const rows = Array.from({ length: BEAM }, (_, i) => beam[i] ?? beam[0]!)
    const parents = tf.tensor1d(
      rows.map(({ row }) => row),
      'int32',
    )
    const before = {
      hidden: tf.gather(state.hidden, parents),
      cell: tf.gather(state.cell, parents),
    }
    const prompt = toPrompt([rows.map(({ ids }) => ({ ids, places }))], time, written.length)
    const input = decoderInput(w, source, prompt, keepAll)
    const next = lstmCell(tf.squeeze(input.projected, [0]), before, w.decoderRecurrent)
    const output = readOut(w, source, input, tf.expandDims(next.hidden), keepAll)
    const prior = tf.tensor1d(rows.map((_, i) => beam[i]?.probability ?? 0))
    return { next, scores: { ...output, logits: tf.add(output.logits, barred), prior } }
  }

  try {
    return await beamSearch(1, { maxLength: MOST_STEPS - 1, floor: 0 }, async (beam) => {
      const { next, scores } = tf.tidy(() => decodeStep(beam))
      tf.dispose(state)
      state = next
      const offered = await selectNext(scores, copySource, OFFERS).finally(() => tf.dispose(scores))
      bestEnd = Math.max(bestEnd, ...offered.end)
      const allowed = offered.next.filter(
        ({ beam: row, id, probability }) =>
          probability > HOPELESS * bestEnd && guard.mayContinue([...beam[row]!.ids, id].map(keyOf)),
      )
      return { end: offered.end, next: allowed.slice(0, BEAM) }
    })
  } finally {
    tf.dispose([state, barred])
    copySource.dispose()
  }
}
