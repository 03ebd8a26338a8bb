import { plainChooseNext, plainSelectNext } from '../../../src/nn/kernels/reference.ts'
import type * as fused from '../../../src/nn/kernels/select.ts'

export * from '../../../src/nn/kernels/select.ts'

export const chooseNext: typeof fused.chooseNext = (step, source, width) =>
  plainChooseNext(step, idsOf(source), width)

export const selectNext: typeof fused.selectNext = (step, source, width) =>
  plainSelectNext(step, idsOf(source), width)

function idsOf({ tensors, tokens }: fused.CopySource): Int32Array {
  return tensors.ids.dataSync<'int32'>().subarray(0, tokens)
}
