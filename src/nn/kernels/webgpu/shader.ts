// Runs a WGSL shader through tfjs, which pools its buffers and batches it with the stock ops.

import type { WebGPUBackend } from '@tensorflow/tfjs-backend-webgpu'
import { util, type TensorInfo } from '@tensorflow/tfjs-core'

/** The most invocations a workgroup may have under WebGPU's default limits. */
export const MAX_WORKGROUP = 256
/** The default limit along each axis. Past it tfjs deals the workgroups out anew, and only `index` holds. */
const MAX_WORKGROUPS = 65_535

export interface Shader {
  /** Names the compiled pipeline, so it must differ wherever `code` does. */
  key: string
  /**
   * Defines `fn main(index: i32)`, and must use every input and some uniform. tfjs declares an
   * array for each input, `result`, `uniforms`, `localIndex` and `workgroupId`.
   */
  code: string
  inputs: Record<string, TensorInfo>
  /** Each is an i32 field of `uniforms`. */
  uniforms: Record<string, number>
  /** Whether float arrays hold `vec4f` and not `f32`. */
  vectors?: boolean
  workgroupSize: number
  workgroups: [x: number, y?: number, z?: number]
  /** The shape of a new float32 tensor, or an int32 tensor to update as `atomic<i32>`. */
  result: number[] | TensorInfo
}

export function runShader(backend: WebGPUBackend, shader: Shader): TensorInfo {
  const { inputs, uniforms, result } = shader
  const [x, y = 1, z = 1] = shader.workgroups
  util.assert(
    Math.max(x, y, z) <= MAX_WORKGROUPS || !shader.code.includes('workgroupId'),
    () => `The shader ${shader.key} needs more than ${MAX_WORKGROUPS} workgroups along an axis.`,
  )
  const floatComponents = shader.vectors ? 4 : 1
  const atomic = !Array.isArray(result)
  return backend.runWebGPUProgram(
    {
      shaderKey: shader.key,
      getUserCode: () => shader.code,
      variableNames: Object.keys(inputs),
      variableComponents: Object.values(inputs).map(({ dtype }) =>
        dtype === 'float32' ? floatComponents : 1,
      ),
      uniforms: Object.keys(uniforms)
        .map((name) => `${name}: i32,`)
        .join(' '),
      outputShape: atomic ? result.shape : result,
      outputComponent: floatComponents,
      atomic,
      workgroupSize: [shader.workgroupSize, 1, 1],
      dispatchLayout: { x: [] },
      dispatch: [x, y, z],
    },
    // Told the shapes, tfjs would compile the shader anew for each way that they broadcast.
    Object.values(inputs).map(({ dataId, dtype }) => ({ dataId, dtype, shape: [] })),
    'float32',
    Object.values(uniforms).map((value) => ({ type: 'int32', data: [value] })),
    atomic ? result : undefined,
  )
}
