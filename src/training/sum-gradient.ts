// tfjs's gradient of a sum builds an array of ones in JavaScript and uploads it, which took over a
// quarter of a training step on a GPU. This one fills the array on the backend.

import * as tf from '@tensorflow/tfjs-core'

export function registerSumGradient(): void {
  tf.registerGradient({
    kernelName: tf.Sum,
    inputsToSave: ['x'],
    gradFunc(dy, [x], { axis }) {
      const summed = tf.util.parseAxisParam(axis as number | number[], x!.shape)
      const kept = x!.shape.map((size, i) => (summed.includes(i) ? 1 : size))
      return { x: () => tf.mul(tf.reshape(dy as tf.Tensor, kept), tf.fill(x!.shape, 1)) }
    },
  })
}
