import { plainSelectNext } from '../../../src/nn/kernels/reference.ts'
import type * as fused from '../../../src/nn/kernels/select.ts'

export * from '../../../src/nn/kernels/select.ts'

export const selectNext: typeof fused.selectNext = (step, { tensors, tokens }, width) =>
  plainSelectNext(step, tensors.ids.dataSync<'int32'>().subarray(0, tokens), width)
