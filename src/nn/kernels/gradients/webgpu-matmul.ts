// Mends tfjs's WebGPU matmul for training. With a long inner axis and a small result it picks a
// split-K shader that reads a transposed B wrongly, and gradients are full of those. Transposing
// first is right, and also gets the vectorised shader.

import * as tf from '@tensorflow/tfjs-core'
import { register } from '../register.ts'

export function mendMatMul(): void {
  const stock = tf.getKernel(tf.BatchMatMul, 'webgpu').kernelFunc
  register<object, Record<'a' | 'b', tf.Tensor>, tf.NamedAttrMap>(
    'webgpu',
    tf.BatchMatMul,
    (call) => {
      const { inputs, attrs } = call
      if (!attrs.transposeB) return stock(call)
      const axes = [...inputs.b.shape.keys()]
      const b = tf.transpose(inputs.b, [...axes.slice(0, -2), ...axes.slice(-2).reverse()])
      const product = stock({
        ...call,
        inputs: { ...inputs, b },
        attrs: { ...attrs, transposeB: false },
      })
      b.dispose()
      return product
    },
  )
}
