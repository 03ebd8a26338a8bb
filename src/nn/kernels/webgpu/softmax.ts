// A softmax within one workgroup, and the decoder's attention weights in one dispatch.

import type { WebGPUBackend } from '@tensorflow/tfjs-backend-webgpu'
import type { TensorInfo } from '@tensorflow/tfjs-core'
import type { AttentionInputs } from '../attention.ts'
import { MAX_WORKGROUP, runShader } from './shader.ts'

/**
 * Needs `LANES`, and `fn logitOf(id: i32) -> f32` with no value below `LOWEST`. `softmaxTerms` gives
 * the largest logit, and the sum of the exponentials `relative` to it.
 */
export const SOFTMAX = /* wgsl */ `
  const LOWEST = -1e30;
  var<workgroup> softmaxParts: array<vec2f, LANES>;

  // WGSL leaves exp inexact or undefined for huge arguments, and a masked logit must give zero.
  fn relative(logit: f32, peak: f32) -> f32 {
    return select(0.0, exp(max(logit - peak, -87.0)), logit - peak > -87.0);
  }

  // A part is the largest of some logits, and the sum of their exponentials relative to it.
  fn joinParts(a: vec2f, b: vec2f) -> vec2f {
    let peak = max(a.x, b.x);
    return vec2f(peak, a.y * relative(a.x, peak) + b.y * relative(b.x, peak));
  }

  fn softmaxTerms(count: i32) -> vec2f {
    var part = vec2f(LOWEST, 0.0);
    for (var id = i32(localIndex); id < count; id += LANES) {
      part = joinParts(part, vec2f(logitOf(id), 1.0));
    }
    softmaxParts[localIndex] = part;
    for (var reach = u32(LANES / 2); reach > 0u; reach /= 2u) {
      workgroupBarrier();
      if (localIndex < reach) {
        part = joinParts(part, softmaxParts[localIndex + reach]);
        softmaxParts[localIndex] = part;
      }
    }
    return workgroupUniformLoad(&softmaxParts[0]);
  }`

const ATTENTION = /* wgsl */ `
  const LANES = ${MAX_WORKGROUP};
  ${SOFTMAX}

  fn logitOf(at: i32) -> f32 {
    let row = i32(workgroupId.x);
    let place = row / uniforms.phrases * uniforms.time + at;
    let extra = select(0.0, bonus[row], previousIds[place] == lastIds[row]);
    return max(scores[row * uniforms.time + at] + extra + bias[place], LOWEST);
  }

  fn main(index: i32) {
    let terms = softmaxTerms(uniforms.time);
    for (var at = i32(localIndex); at < uniforms.time; at += LANES) {
      result[i32(workgroupId.x) * uniforms.time + at] = relative(logitOf(at), terms.x) / terms.y;
    }
  }`

export function attentionKernel(call: {
  backend: WebGPUBackend
  inputs: AttentionInputs
}): TensorInfo {
  const { scores, bias, bonus, lastIds, previousIds } = call.inputs
  const [batch, phrases, time] = scores.shape as [number, number, number]
  return runShader(call.backend, {
    key: 'attention',
    code: ATTENTION,
    inputs: { scores, bias, bonus, lastIds, previousIds },
    uniforms: { phrases, time },
    workgroupSize: MAX_WORKGROUP,
    workgroups: [batch * phrases],
    result: scores.shape,
  })
}
