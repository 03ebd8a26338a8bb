// An article's token ids, arranged once for every decoder step that copies from it.

import * as tf from '@tensorflow/tfjs-core'

export interface CopySource {
  vocabularySize: number
  /** The vocabulary and the article's own tokens together. */
  idCount: number
  tokens: number
  tensors: { ids: tf.Tensor1D }
  dispose: () => void
}

/** Ids from `vocabularySize` up, with no gaps, stand for tokens that only this article has. */
export function createCopySource(ids: Int32Array, vocabularySize: number): CopySource {
  tf.util.assert(
    ids.every((id) => id >= 0),
    () => 'A copy source cannot have negative ids.',
  )
  const idCount = ids.reduce((count, id) => Math.max(count, id + 1), vocabularySize)
  const tensors = { ids: tf.keep(tf.tensor1d(ids, 'int32')) }
  return {
    vocabularySize,
    idCount,
    tokens: ids.length,
    tensors,
    dispose: () => tf.dispose(tensors),
  }
}
