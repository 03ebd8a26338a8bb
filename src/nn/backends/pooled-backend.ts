// tfjs's WebGPU backend pools buffers by exact size, so every new tensor shape keeps memory for
// good, and it makes a staging buffer for each upload. This one pools by size class and writes
// straight to the queue.

import { WebGPUBackend } from '@tensorflow/tfjs-backend-webgpu'
import { util, type backend_util, type DataId, type TensorInfo } from '@tensorflow/tfjs-core'

const SMALLEST_BYTES = 256

export class PooledBackend extends WebGPUBackend {
  override uploadToGPU(dataId: DataId): void {
    const data = this.tensorMap.get(dataId)
    if (data.resource) return
    const usage = GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_SRC | GPUBufferUsage.COPY_DST
    const buffer: GPUBuffer = this.bufferManager.acquireBuffer(
      sizeClass(4 * util.sizeFromShape(data.shape)),
      usage,
    )
    if (data.values) {
      // A shader reads a boolean as an i32.
      const values =
        data.dtype === 'float32'
          ? (data.values as Float32Array)
          : Int32Array.from(data.values as Int32Array)
      this.queue.writeBuffer(buffer, 0, values.buffer, values.byteOffset, values.byteLength)
    }
    Object.assign(data, { resource: buffer, values: null })
  }

  /**
   * Cuts off the part of the buffer that lies past the tensor. A read may fail before the device is
   * reported lost, and WGSL lets a driver make NaN of an overflow, so either is a fault here.
   */
  override async read(dataId: DataId): Promise<backend_util.TypedArray> {
    const data = this.tensorMap.get(dataId)
    const whole = (await super.read(dataId).catch((cause: unknown) => {
      throw new Error('WebGPU failed to return a result.', { cause })
    })) as backend_util.TypedArray
    data.values = whole.subarray(0, util.sizeFromShape(data.shape))
    if (data.values.includes(NaN)) throw new Error('WebGPU returned NaN.')
    return data.values
  }
}

// tfjs's matmul reads past the end of a tensor and multiplies by zero, which a stale NaN survives.
// So a shader is bound to the tensor's own bytes alone. tfjs declares this method private.
Object.assign(PooledBackend.prototype, {
  tensorToBinding(this: PooledBackend, { dataId }: TensorInfo): GPUBufferBinding {
    const { resource, shape } = this.tensorMap.get(dataId)
    return { buffer: resource as GPUBuffer, size: 4 * util.sizeFromShape(shape) }
  },
})

/** The next size of the form 2^n or 1.5 x 2^n. */
function sizeClass(bytes: number): number {
  const step = Math.max(SMALLEST_BYTES, 2 ** (Math.floor(Math.log2(bytes)) - 1))
  return Math.max(1, Math.ceil(bytes / step)) * step
}
