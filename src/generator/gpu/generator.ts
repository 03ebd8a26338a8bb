// The generator on a GPU: any number of articles in one submit and one wait. It is a second, fast form
// of the network that ../encoder.ts and ../decoder.ts define, and is held equal to them.

import type { Gpu } from '../../nn/gpu/device.ts'
import { transposed } from '../../nn/gpu/weights.ts'
import { mapWeights, restoreArray, type FloatArray } from '../../nn/weights.ts'
import type { StoredGenerator } from '../file.ts'
import type { Sizes, WeightName } from '../parameters.ts'
import type { Pass, PassRequest } from '../pass.ts'
import { layOut } from '../reading.ts'
import { KERNELS, loadOf, toPlan, type GpuNetwork } from './plan.ts'
import { toPass } from './results.ts'
import { toTables } from './tables.ts'

export interface GpuGenerator {
  /** The share of one run that a request takes up. Above 1, it is too long for a GPU. */
  loadOf: (request: PassRequest) => number
  /** The requests must agree in all but their tokens, and their loads add up to 1 at most. */
  run: (requests: PassRequest[]) => Promise<Pass[]>
}

/** Compiles every shader that any article will need. The weights last as long as the device. */
export async function openOnGpu(gpu: Gpu, generator: StoredGenerator): Promise<GpuGenerator> {
  const sizes = sizesOf(generator)
  const [kernels, weights] = await Promise.all([
    gpu.compile(mapWeights(KERNELS, (kernel) => kernel(sizes))),
    gpu.upload(asKernelsRead(mapWeights(generator.weights, restoreArray))),
  ])
  const network: GpuNetwork = { sizes, weights, kernels }
  return {
    loadOf: (request) => loadOf(sizes, request),
    async run(requests) {
      const layouts = requests.map(({ tokens }) => layOut(generator, tokens))
      const tables = toTables(generator, sizes, layouts)
      const results = await gpu.run(toPlan(network, tables, requests[0]!))
      return Promise.all(
        requests.map((request, i) => toPass(results, tables, i, sizes.styles, request)),
      )
    },
  }
}

function sizesOf({ weights }: StoredGenerator): Sizes {
  const [written, embedding] = weights.writtenEmbedding.shape as [number, number]
  return {
    embedding,
    written,
    read: weights.readEmbedding.shape[0]!,
    features: weights.titleInput.shape[0]! - embedding,
    hidden: weights.contextRecurrent.shape[1]!,
    styles: weights.styleBias.shape[0]!,
  }
}

function asKernelsRead(
  weights: Record<WeightName, FloatArray>,
): Record<string, FloatArray | FloatArray[]> {
  const { writtenEmbedding, readEmbedding, ...rest } = weights
  return {
    ...rest,
    embedding: [writtenEmbedding, readEmbedding],
    vocabularyWeight: transposed(writtenEmbedding),
    spanWeight: transposed(weights.spanWeight),
    styleWeight: transposed(weights.styleWeight),
  }
}
