// Finds a WebGPU adapter. It loads no shader, so a device without one downloads none.

export const IS_NODE = globalThis.process?.versions?.node !== undefined

/** In Node, this throws if the optional `webgpu` package is not installed. */
export async function findAdapter(): Promise<GPUAdapter | null> {
  if (IS_NODE && !globalThis.navigator?.gpu) await installNodeGpu('webgpu')
  return (await navigator.gpu?.requestAdapter({ powerPreference: 'high-performance' })) ?? null
}

export interface Adapter {
  name: string
  /** Emulated on the processor. */
  software: boolean
}

export async function describeAdapter(): Promise<Adapter | undefined> {
  const adapter = await findAdapter().catch(() => null)
  if (!adapter) return undefined
  const { vendor, architecture, description, isFallbackAdapter: software } = adapter.info
  return { name: description || `${vendor} ${architecture}`.trim(), software }
}

/** The package's name is an argument to keep bundlers from following it into a browser build. */
async function installNodeGpu(packageName: string): Promise<void> {
  const { create, globals }: typeof import('webgpu') = await import(/* @vite-ignore */ packageName)
  Object.assign(globalThis, globals)
  globalThis.navigator ??= {} as Navigator
  Object.assign(navigator, { gpu: create([]) })
}
