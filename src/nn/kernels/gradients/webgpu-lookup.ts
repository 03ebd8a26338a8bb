// The lookup's gradient on WebGPU. WGSL has no float atomics, and a compare-and-swap loop stalls on
// an id that comes thousands of times. So each value, as a share of the largest, is cut into a few
// integer digits, and those are added atomically. The sum is the same in any order.

import type { WebGPUBackend } from '@tensorflow/tfjs-backend-webgpu'
import * as tf from '@tensorflow/tfjs-core'
import type { LookupGradAttrs, LookupGradInputs } from '../lookup.ts'
import { MAX_WORKGROUP, runShader } from '../webgpu/shader.ts'

/** With 100,000 ids a digit has 14 bits, so a value keeps 42 bits below the largest. */
const DIGITS = 3

const PRELUDE = /* wgsl */ `
  const DIGITS = ${DIGITS};
  fn unit() -> f32 { return peak[0] + 1e-30; }`

const ADD_DIGITS = /* wgsl */ `
  ${PRELUDE}
  fn main(index: i32) {
    if (index >= uniforms.values) { return; }
    let id = ids[index / uniforms.width];
    let cell = id * uniforms.width + index % uniforms.width;
    if (id < 0 || cell >= uniforms.cells) { return; }
    var rest = dRows[index] / unit();
    for (var place = 0; place < DIGITS; place++) {
      rest *= f32(uniforms.base);
      let digit = trunc(rest);
      rest -= digit;
      if (digit != 0.0) { atomicAdd(&result[place * uniforms.cells + cell], i32(digit)); }
    }
  }`

const JOIN_DIGITS = /* wgsl */ `
  ${PRELUDE}
  fn main(index: i32) {
    if (index >= uniforms.cells) { return; }
    var sum = 0.0;
    for (var place = DIGITS - 1; place >= 0; place--) {
      sum = (sum + f32(digits[place * uniforms.cells + index])) / f32(uniforms.base);
    }
    result[index] = sum * unit();
  }`

export function lookupGrad(call: {
  backend: WebGPUBackend
  inputs: LookupGradInputs
  attrs: LookupGradAttrs
}): tf.TensorInfo {
  const { dRows, ids } = call.inputs
  const [count, width] = dRows.shape as [number, number]
  const values = count * width
  const cells = call.attrs.tableRows * width
  // The largest base at which `count` digits cannot overflow an i32.
  const base = 2 ** Math.min(24, 31 - Math.ceil(Math.log2(count + 2)))

  // By rows first: tfjs gives a whole reduction to a single workgroup.
  const peak = tf.tidy(() => tf.max(tf.max(tf.abs(dRows as tf.Tensor), 1)))
  const digits = tf.fill([DIGITS, cells], 0, 'int32')
  runShader(call.backend, {
    key: 'lookupAddDigits',
    code: ADD_DIGITS,
    inputs: { dRows, ids, peak },
    uniforms: { values, width, cells, base },
    workgroupSize: MAX_WORKGROUP,
    workgroups: [Math.ceil(values / MAX_WORKGROUP)],
    result: digits,
  })
  const dTable = runShader(call.backend, {
    key: 'lookupJoinDigits',
    code: JOIN_DIGITS,
    inputs: { digits, peak },
    uniforms: { cells, base },
    workgroupSize: MAX_WORKGROUP,
    workgroups: [Math.ceil(cells / MAX_WORKGROUP)],
    result: [call.attrs.tableRows, width],
  })
  tf.dispose([peak, digits])
  return dTable
}
