// Times work where it runs, and counts what it asks of the GPU.

export interface Traffic {
  dispatches: number
  waits: number
  shaders: number
  /** From asking for a result to getting it. */
  waitedMs: number
}

export interface Run extends Partial<Traffic> {
  ms: number
  phrases: string[]
}

export type Timed<Value> = Traffic & { ms: number; value: Value }

const NONE: Traffic = { dispatches: 0, waits: 0, shaders: 0, waitedMs: 0 }
let traffic = { ...NONE }

function watch<Name extends string>(
  prototype: Record<Name, (...args: never[]) => unknown> | undefined,
  name: Name,
  note: (result: unknown) => void,
): void {
  if (!prototype) return
  const original = prototype[name]
  prototype[name] = function (this: unknown, ...args: never[]) {
    const result = original.apply(this, args)
    note(result)
    return result
  }
}
watch(globalThis.GPUComputePassEncoder?.prototype, 'dispatchWorkgroups', () => traffic.dispatches++)
watch(globalThis.GPUDevice?.prototype, 'createShaderModule', () => traffic.shaders++)
watch(globalThis.GPUBuffer?.prototype, 'mapAsync', (mapping) => {
  const start = performance.now()
  const stop = (): number => (traffic.waitedMs += performance.now() - start)
  traffic.waits++
  void (mapping as Promise<void>).then(stop, stop)
})

export async function timed<Value>(work: () => Promise<Value>): Promise<Timed<Value>> {
  traffic = { ...NONE }
  const start = performance.now()
  const value = await work()
  return { ms: performance.now() - start, value, ...traffic }
}
