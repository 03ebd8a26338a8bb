// Times work where it runs, and counts what it asks of the GPU.

export interface Run {
  ms: number
  phrases: string[]
  dispatches?: number
  readBacks?: number
}

export type Timed<Value> = Required<Omit<Run, 'phrases'>> & { value: Value }

const calls = { dispatchWorkgroups: 0, mapAsync: 0 }

function count<Name extends keyof typeof calls>(
  prototype: Record<Name, (...args: never[]) => unknown> | undefined,
  name: Name,
): void {
  if (!prototype) return
  const original = prototype[name]
  prototype[name] = function (this: unknown, ...args: never[]) {
    calls[name]++
    return original.apply(this, args)
  }
}
count(globalThis.GPUComputePassEncoder?.prototype, 'dispatchWorkgroups')
count(globalThis.GPUBuffer?.prototype, 'mapAsync')

export async function timed<Value>(work: () => Promise<Value>): Promise<Timed<Value>> {
  calls.dispatchWorkgroups = calls.mapAsync = 0
  const start = performance.now()
  const value = await work()
  const ms = performance.now() - start
  return { ms, value, dispatches: calls.dispatchWorkgroups, readBacks: calls.mapAsync }
}
