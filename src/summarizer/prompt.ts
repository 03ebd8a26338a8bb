// Tells the decoder where in the text a headline has got to. All of it follows from the words
// written so far, with no attention fed back, so training can run every step at once.

import * as tf from '@tensorflow/tfjs-core'
import { END, UNKNOWN } from './vocabulary.ts'

/** How a place in the text stands to the headline so far. Each earns it a learned bonus. */
const CUE = { next: 0, near: 1, later: 2, followsLastWord: 3, used: 4 }
export const CUES = Object.keys(CUE).length
const NEAR = 5

/** A headline in the making, and the id of the word at each place of its text. */
export interface Draft {
  ids: readonly number[]
  places: Int32Array
}

export type Prompt = {
  lastIds: tf.Tensor2D // [batch, steps]: END at first, UNKNOWN for a word that can only be copied
  reading: tf.Tensor3D // [batch, steps, time]: the last word's place; at first, the whole text
  cues: tf.Tensor3D // [batch steps, CUES, time]
}

/** `drafts` is [batch][steps], with undefined for an unused step. The caller frees the tensors. */
export function toPrompt(drafts: (Draft | undefined)[][], time: number, written: number): Prompt {
  const [batch, steps] = [drafts.length, drafts[0]!.length]
  const lastIds = new Int32Array(batch * steps)
  const reading = new Float32Array(batch * steps * time)
  const cues = new Float32Array(batch * steps * CUES * time)
  drafts.flat().forEach((draft, row) => {
    if (!draft) return
    const { ids, places } = draft
    const last = ids.at(-1) ?? END
    const anchor = anchorOf(draft)
    lastIds[row] = last < written ? last : UNKNOWN
    if (last === END) reading.fill(1 / places.length, row * time, row * time + places.length)
    if (last === places[anchor]) reading[row * time + anchor] = 1

    const mark = (cue: number, from: number, to: number): void => {
      const start = (row * CUES + cue) * time
      cues.fill(1, start + from, start + Math.min(to, places.length))
    }
    mark(CUE.next, anchor + 1, anchor + 2)
    mark(CUE.near, anchor + 1, anchor + 1 + NEAR)
    mark(CUE.later, anchor + 1, places.length)
    for (let place = 0; place < places.length; place++) {
      if (places[place] === last) mark(CUE.followsLastWord, place + 1, place + 2)
      if (ids.includes(places[place]!)) mark(CUE.used, place, place + 1)
    }
  })
  return {
    lastIds: tf.tensor2d(lastIds, [batch, steps], 'int32'),
    reading: tf.tensor3d(reading, [batch, steps, time]),
    cues: tf.tensor3d(cues, [batch * steps, CUES, time]),
  }
}

/**
 * The place of the latest word that the text has, or -1. Of its places, one that comes right after
 * the word before it wins; then the next one on from the anchor before; then the first.
 */
export function anchorOf({ ids, places }: Draft): number {
  let anchor = -1
  ids.forEach((id, step) => {
    let [best, bestRank] = [anchor, 0]
    for (let place = places.indexOf(id); place >= 0; place = places.indexOf(id, place + 1)) {
      const continues = step > 0 && places[place - 1] === ids[step - 1]
      const rank = 1 + Number(place > anchor) + 2 * Number(continues)
      if (rank > bestRank) [best, bestRank] = [place, rank]
    }
    anchor = best
  })
  return anchor
}
