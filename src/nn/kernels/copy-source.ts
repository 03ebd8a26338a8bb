// An article's token ids, arranged once for every decoder step that copies from it.

import * as tf from '@tensorflow/tfjs-core'

export interface CopySource {
  vocabularySize: number
  /** The vocabulary and the article's own tokens together. */
  idCount: number
  tokens: number
  /**
   * Beside the ids, their positions grouped by id, so that a shader can sum the attention on an id
   * without atomics: those of `id` lie from `positions[starts[id]]` to before `starts[id + 1]`.
   */
  tensors: Record<'ids' | 'starts' | 'positions', tf.Tensor1D>
  dispose: () => void
}

/** Ids from `vocabularySize` up, with no gaps, stand for tokens that only this article has. */
export function createCopySource(ids: Int32Array, vocabularySize: number): CopySource {
  tf.util.assert(
    ids.every((id) => id >= 0),
    () => 'A copy source cannot have negative ids.',
  )
  const idCount = ids.reduce((count, id) => Math.max(count, id + 1), vocabularySize)

  // A counting sort. Each id's entry holds the end of its group, and counts down to the start.
  const starts = new Int32Array(idCount + 1)
  for (const id of ids) starts[id]!++
  for (let id = 1; id <= idCount; id++) starts[id]! += starts[id - 1]!
  const positions = new Int32Array(ids.length)
  for (let at = ids.length - 1; at >= 0; at--) positions[--starts[ids[at]!]!] = at

  const tensors = { ids: padded(ids), starts: padded(starts), positions: padded(positions) }
  return {
    vocabularySize,
    idCount,
    tokens: ids.length,
    tensors,
    dispose: () => tf.dispose(tensors),
  }
}

/** tfjs pools GPU buffers by exact size, so sizes that follow the article are rounded up. */
export function pooledSize(size: number): number {
  return 2 ** Math.ceil(Math.log2(size))
}

function padded(values: Int32Array): tf.Tensor1D {
  const room = new Int32Array(pooledSize(values.length))
  room.set(values)
  return tf.keep(tf.tensor1d(room, 'int32'))
}
