// Lends GPU buffers by size class. A borrowed buffer holds whatever its last user left there.

const SMALLEST_BYTES = 1024
/** A larger buffer serves a batch or a very long article, and is not worth its memory afterwards. */
const LARGEST_KEPT_BYTES = 4 * 2 ** 20

export interface Pool {
  borrow(bytes: number, usage: GPUBufferUsageFlags): GPUBuffer
  /** May follow a submit at once: the queue finishes with a buffer before its next user starts. */
  giveBack(buffer: GPUBuffer): void
}

export function createPool(device: GPUDevice): Pool {
  const shelves = new Map<string, GPUBuffer[]>()
  function shelfFor({ size, usage }: GPUBufferDescriptor): GPUBuffer[] {
    const key = `${size} ${usage}`
    if (!shelves.has(key)) shelves.set(key, [])
    return shelves.get(key)!
  }
  return {
    borrow(bytes, usage) {
      const wanted = { size: 2 ** Math.ceil(Math.log2(Math.max(bytes, SMALLEST_BYTES))), usage }
      return shelfFor(wanted).pop() ?? device.createBuffer(wanted)
    },
    giveBack(buffer) {
      if (buffer.size > LARGEST_KEPT_BYTES) buffer.destroy()
      else shelfFor(buffer).push(buffer)
    },
  }
}
