// The GPU that serves the networks. A failed WebGPU command does not throw but leaves stale numbers,
// so every use of the device is watched, and after one fault it refuses all further work.

import { mapWeights, type FloatArray } from '../weights.ts'
import { compileKernel, type CompiledKernel, type Kernel } from './kernel.ts'
import { runPlan, type Plan } from './plan.ts'
import { createPool } from './pool.ts'
import { writeWeights, type GpuWeights } from './weights.ts'

const ERROR_FILTERS: GPUErrorFilter[] = ['validation', 'out-of-memory', 'internal']

export interface Gpu {
  /** Side by side, and once for each distinct kernel. */
  compile<Name extends string>(kernels: Record<Name, Kernel>): Promise<Record<Name, CompiledKernel>>
  upload(weights: Record<string, FloatArray | FloatArray[]>): Promise<GpuWeights>
  run<Result extends string>(plan: Plan<Result>): Promise<Record<Result, Float32Array>>
  /** Gives all of its memory back. */
  destroy(): void
}

/** Asks for no feature and no limit beyond the defaults, so what runs on one device runs on all. */
export async function startGpu(adapter: GPUAdapter): Promise<Gpu> {
  const device = await adapter.requestDevice()
  const pool = createPool(device)
  const compiled = new Map<string, Promise<CompiledKernel>>()
  let fault: Error | undefined

  function record(cause: { message: string } | null): void {
    if (cause) fault ??= new Error(`WebGPU failed: ${cause.message}`, { cause })
  }
  void device.lost.then(record)

  /** `work` must give all its commands before it first waits. The checks share that wait. */
  async function watched<Value>(work: () => Promise<Value>): Promise<Value> {
    if (fault) throw fault
    for (const filter of ERROR_FILTERS) device.pushErrorScope(filter)
    const working = work()
    const checks = ERROR_FILTERS.map(() => device.popErrorScope().then(record, record))
    await Promise.allSettled([working, ...checks])
    if (fault) throw fault
    return working
  }

  function compileOnce(kernel: Kernel): Promise<CompiledKernel> {
    if (!compiled.has(kernel.code)) compiled.set(kernel.code, compileKernel(device, kernel))
    return compiled.get(kernel.code)!
  }

  return {
    compile: (kernels) =>
      watched(async () => {
        const compiling = Object.entries<Promise<CompiledKernel>>(mapWeights(kernels, compileOnce))
        const entries = compiling.map(async ([name, kernel]) => [name, await kernel])
        return Object.fromEntries(await Promise.all(entries))
      }),
    upload: (weights) => watched(async () => writeWeights(device, weights)),
    run: (plan) => watched(() => runPlan(device, pool, plan)),
    destroy: () => device.destroy(),
  }
}
