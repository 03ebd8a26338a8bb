// A network's whole run, described as data and sent to the GPU in one submit and one read.

import { GIVEN_BYTES, type CompiledKernel } from './kernel.ts'
import type { Pool } from './pool.ts'
import type { GpuWeights } from './weights.ts'

/** WebGPU's default limits: the floats in a storage buffer, and the workgroups along an axis. */
export const LIMITS = { floats: 2 ** 25, groups: 65_535 }

export interface Dispatch {
  kernel: CompiledKernel
  groups: [x: number, y?: number, z?: number]
  /** Adds to the plan's. */
  given?: Record<string, number>
  /** The plan's name for a buffer, where it is not the kernel's. */
  binds?: Record<string, string>
}

export interface Plan<Result extends string> {
  /** Bound as `weights`. Where each one starts is `given` under its name. */
  weights: GpuWeights
  given: Record<string, number>
  inputs: Record<string, Float32Array<ArrayBuffer> | Uint32Array<ArrayBuffer>>
  /** Sizes, in floats. Scratch starts as rubbish; results start as zeros, and are read back. */
  scratch: Record<string, number>
  results: Record<Result, number>
  /** Each sees all that the earlier ones wrote. */
  dispatches: Dispatch[]
}

const FLOAT_BYTES = 4

/** Everything is submitted before this returns. */
export async function runPlan<Result extends string>(
  device: GPUDevice,
  pool: Pool,
  plan: Plan<Result>,
): Promise<Record<Result, Float32Array>> {
  const { STORAGE, UNIFORM, COPY_SRC, COPY_DST, MAP_READ } = GPUBufferUsage
  const results = Object.entries<number>(plan.results)
  const inputs = Object.entries(plan.inputs)
  const sizes = [
    ...inputs.map(([name, { length }]) => [name, length] as const),
    ...Object.entries(plan.scratch),
    ...results,
  ]
  const buffers = new Map(
    sizes.map(([name, floats]) => [
      name,
      pool.borrow(FLOAT_BYTES * floats, STORAGE | COPY_SRC | COPY_DST),
    ]),
  )
  const uniforms = pool.borrow(GIVEN_BYTES * plan.dispatches.length, UNIFORM | COPY_DST)
  const readBytes = FLOAT_BYTES * results.reduce((sum, [, floats]) => sum + floats, 0)
  const staging = pool.borrow(readBytes, MAP_READ | COPY_DST)

  for (const [name, values] of inputs) device.queue.writeBuffer(buffers.get(name)!, 0, values)
  device.queue.writeBuffer(uniforms, 0, packGiven(plan))
  const encoder = device.createCommandEncoder()
  for (const [name, floats] of results)
    encoder.clearBuffer(buffers.get(name)!, 0, FLOAT_BYTES * floats)
  const bound = new Map(buffers).set('weights', plan.weights.buffer)
  encodeDispatches(device, encoder, plan.dispatches, uniforms, bound)
  let offset = 0
  for (const [name, floats] of results) {
    encoder.copyBufferToBuffer(buffers.get(name)!, 0, staging, offset, FLOAT_BYTES * floats)
    offset += FLOAT_BYTES * floats
  }
  device.queue.submit([encoder.finish()])
  for (const buffer of [uniforms, ...buffers.values()]) pool.giveBack(buffer)

  await staging.mapAsync(GPUMapMode.READ, 0, readBytes)
  const values = new Float32Array(staging.getMappedRange(0, readBytes).slice(0))
  staging.unmap()
  pool.giveBack(staging)
  // WGSL lets a driver make NaN of an overflow.
  if (values.includes(NaN)) throw new Error('WebGPU returned NaN.')
  let end = 0
  return Object.fromEntries(
    results.map(([name, floats]) => [name, values.subarray(end, (end += floats))]),
  ) as Record<Result, Float32Array>
}

function packGiven({ weights, given, dispatches }: Plan<string>): Uint32Array<ArrayBuffer> {
  const slot = GIVEN_BYTES / Uint32Array.BYTES_PER_ELEMENT
  const packed = new Uint32Array(slot * dispatches.length)
  dispatches.forEach((dispatch, i) =>
    dispatch.kernel.given.forEach((name, field) => {
      const value = dispatch.given?.[name] ?? given[name] ?? weights.starts[name]
      if (value === undefined) throw new Error(`A kernel was not given "${name}".`)
      packed[i * slot + field] = value
    }),
  )
  return packed
}

function encodeDispatches(
  device: GPUDevice,
  encoder: GPUCommandEncoder,
  dispatches: Dispatch[],
  uniforms: GPUBuffer,
  buffers: Map<string, GPUBuffer>,
): void {
  const usual = new Map<CompiledKernel, GPUBindGroup>()
  function bindGroupOf({ kernel, binds }: Dispatch): GPUBindGroup {
    if (!binds && usual.has(kernel)) return usual.get(kernel)!
    const resources = [
      { buffer: uniforms, size: GIVEN_BYTES },
      ...kernel.buffers.map((name) => ({ buffer: buffers.get(binds?.[name] ?? name)! })),
    ]
    const entries = resources.map((resource, binding) => ({ binding, resource }))
    const group = device.createBindGroup({ layout: kernel.layout, entries })
    if (!binds) usual.set(kernel, group)
    return group
  }

  const pass = encoder.beginComputePass()
  dispatches.forEach((dispatch, i) => {
    pass.setPipeline(dispatch.kernel.pipeline)
    pass.setBindGroup(0, bindGroupOf(dispatch), [i * GIVEN_BYTES])
    pass.dispatchWorkgroups(...dispatch.groups)
  })
  pass.end()
}
