// An embedding lookup. It is `tf.gather` with a gradient kernel of its own, because the stock one
// crawls when a few ids make up much of a batch, as padding and common words do.

import * as tf from '@tensorflow/tfjs-core'

export const LOOKUP_GRAD = 'LookupGrad'

/** `dRows` is [count, width] and `ids` is [count]. */
export type LookupGradInputs = Record<'dRows' | 'ids', tf.TensorInfo>
export type LookupGradAttrs = { tableRows: number }

/** The table's row for each int32 id: [...ids.shape, width]. */
export function lookup(table: tf.Tensor2D, ids: tf.Tensor): tf.Tensor {
  if (!tf.engine().isTapeOn()) return tf.gather<tf.Tensor>(table, ids)
  const [tableRows, width] = table.shape
  return tf.customGrad((_table, save) => {
    const flatIds = tf.reshape(ids, [ids.size])
    ;(save as tf.GradSaveFunc)([flatIds])
    return {
      value: tf.reshape(tf.gather(table, flatIds), [...ids.shape, width]),
      gradFunc: (dy: tf.Tensor, [savedIds]: tf.Tensor[]) => {
        const inputs = { dRows: tf.reshape(dy, [-1, width]), ids: savedIds! }
        return tf.engine().runKernel<tf.Tensor>(LOOKUP_GRAD, inputs, { tableRows })
      },
    }
  })(table)
}
