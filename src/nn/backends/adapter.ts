// Finds a WebGPU adapter. It loads none of tfjs, so a device without one downloads no GPU code.

import * as tf from '@tensorflow/tfjs-core'

/** In Node, this throws if the optional `webgpu` package is not installed. */
export async function findAdapter(): Promise<GPUAdapter | null> {
  if (tf.env().getBool('IS_NODE') && !globalThis.navigator?.gpu) await installNodeGpu('webgpu')
  return (await navigator.gpu?.requestAdapter({ powerPreference: 'high-performance' })) ?? null
}

/** The package's name is an argument to keep bundlers from following it into a browser build. */
async function installNodeGpu(packageName: string): Promise<void> {
  const { create, globals }: typeof import('webgpu') = await import(/* @vite-ignore */ packageName)
  Object.assign(globalThis, globals)
  globalThis.navigator ??= {} as Navigator
  Object.assign(navigator, { gpu: create([]) })
}
