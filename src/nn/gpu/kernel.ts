// A compute shader, and the declarations that are written for it.

/** The most invocations that a workgroup may have under WebGPU's default limits. */
export const MOST_LANES = 256

export interface Kernel {
  name: string
  /** The WGSL type of each storage buffer's elements. Eight buffers at most. */
  reads: Record<string, string>
  writes: Record<string, string>
  /** Invocations in a workgroup; by default the most. */
  lanes?: number
  /**
   * Defines `fn run(group: vec3u)`. It may use `LANES`, its invocation's index `lane`, and any
   * `given.name`: a u32 that each dispatch supplies, so that no size needs a shader of its own.
   */
  code: string
}

export interface CompiledKernel {
  pipeline: GPUComputePipeline
  layout: GPUBindGroupLayout
  /** In the order of their bindings, which follow that of `given`. */
  buffers: string[]
  given: string[]
}

/** Room for one dispatch's `given`, and the alignment that every device accepts. */
export const GIVEN_BYTES = 256

export async function compileKernel(device: GPUDevice, kernel: Kernel): Promise<CompiledKernel> {
  const { name: label, reads, writes, lanes = MOST_LANES } = kernel
  const types = { ...reads, ...writes }
  const buffers = Object.keys(types)
  const given = [...new Set(kernel.code.match(/(?<=\bgiven\.)\w+/g))]
  const declare = (name: string, i: number): string =>
    `@group(0) @binding(${i + 1}) var<storage, ${name in reads ? 'read' : 'read_write'}> ${name}: array<${types[name]}>;`
  const code = /* wgsl */ `
    struct Given { ${given.map((name) => `${name}: u32`).join(', ') || 'nothing: u32'} }
    @group(0) @binding(0) var<uniform> given: Given;
    ${buffers.map(declare).join('\n')}
    const LANES = ${lanes}u;
    var<private> lane: u32;
    ${kernel.code}
    @compute @workgroup_size(LANES)
    fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) index: u32) {
      lane = index;
      run(group);
    }`

  const bindings: GPUBufferBindingLayout[] = [
    { type: 'uniform', hasDynamicOffset: true },
    ...buffers.map((name) => ({ type: name in reads ? 'read-only-storage' : 'storage' }) as const),
  ]
  const layout = device.createBindGroupLayout({
    entries: bindings.map((buffer, binding) => ({
      binding,
      buffer,
      visibility: GPUShaderStage.COMPUTE,
    })),
  })
  const pipeline = await device.createComputePipelineAsync({
    label,
    layout: device.createPipelineLayout({ bindGroupLayouts: [layout] }),
    compute: { module: device.createShaderModule({ label, code }) },
  })
  return { pipeline, layout, buffers, given }
}

/** Floats as a buffer of u32 carries them. */
export function bitsOf(values: ArrayLike<number>): Uint32Array {
  return new Uint32Array(new Float32Array(values).buffer)
}
