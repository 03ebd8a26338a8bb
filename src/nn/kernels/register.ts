// Registers a kernel with typed arguments, which tfjs's own signature leaves as loose maps.

import * as tf from '@tensorflow/tfjs-core'

export type Kernel<Backend, Inputs, Attrs = never> = (call: {
  backend: Backend
  inputs: Inputs
  attrs: Attrs
}) => tf.TensorInfo | tf.TensorInfo[]

/** Replaces any kernel that the backend already has under this name. */
export function register<Backend, Inputs, Attrs>(
  backendName: string,
  kernelName: string,
  kernel: Kernel<Backend, Inputs, Attrs>,
): void {
  if (tf.getKernel(kernelName, backendName)) tf.unregisterKernel(kernelName, backendName)
  tf.registerKernel({ kernelName, backendName, kernelFunc: kernel as unknown as tf.KernelFunc })
}

/** Whether an op that has a plain form can run as one kernel. Gradients need the plain form. */
export function canFuse(kernelName: string): boolean {
  return !tf.engine().isTapeOn() && tf.getKernel(kernelName, tf.getBackend()) !== undefined
}
