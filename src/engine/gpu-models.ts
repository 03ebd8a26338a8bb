// Opens a pack's networks on a GPU, and refuses one that disagrees with the processor. An engine
// imports this file, and the shaders with it, only once it has found an adapter worth using.

import { openOnGpu, type GpuGenerator } from '../generator/gpu/generator.ts'
import { agreesWithProcessor } from '../generator/gpu/trial.ts'
import type { Pass, PassRequest } from '../generator/pass.ts'
import type { Gpu } from '../nn/gpu/device.ts'
import type { GpuEncoder } from '../summarizer/gpu/encoder.ts'
import { inBatches } from './batching.ts'
import type { Pack } from './pack.ts'

export { startGpu } from '../nn/gpu/device.ts'

export interface GpuModels {
  generator: GpuGenerator & { runInBatch: (request: PassRequest) => Promise<Pass> }
  summarizer: GpuEncoder
}

const WRONG = 'This GPU gives wrong answers to a known test.'

export const OPENERS: {
  [Name in keyof GpuModels]: (gpu: Gpu, pack: Pack) => Promise<GpuModels[Name]>
} = {
  async generator(gpu, pack) {
    const onGpu = await openOnGpu(gpu, pack.storedGenerator())
    if (!(await agreesWithProcessor(onGpu, pack.cpuRunner()))) throw new Error(WRONG)
    return { ...onGpu, runInBatch: inBatches(onGpu) }
  },

  async summarizer(gpu, pack) {
    const [{ decodeSummarizer }, encoder, model] = await Promise.all([
      import('../summarizer/file.ts'),
      import('../summarizer/gpu/encoder.ts'),
      pack.summarizer(),
    ])
    const { weights } = decodeSummarizer(pack.file('summarizer'))
    const onGpu = await encoder.openOnGpu(gpu, model, weights)
    if (!(await encoder.agreesWithProcessor(onGpu, model))) throw new Error(WRONG)
    return onGpu
  },
}
