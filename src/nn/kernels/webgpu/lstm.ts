// The LSTM in one dispatch. A workgroup walks one sequence, and each invocation keeps one unit.

import type { WebGPUBackend } from '@tensorflow/tfjs-backend-webgpu'
import type { TensorInfo } from '@tensorflow/tfjs-core'
import { TRACE_PLANES, type LstmOp } from '../lstm.ts'
import { runShader } from './shader.ts'

export function lstmKernel(call: LstmOp & { backend: WebGPUBackend }): TensorInfo {
  const { projected, recurrent, lengths } = call.inputs
  const { backward, planes } = call.attrs
  const [batch, time] = projected.shape as [number, number]
  const hidden = recurrent.shape[0]!
  return runShader(call.backend, {
    key: `lstm ${hidden} ${planes}`,
    code: forwardCode(hidden, planes === TRACE_PLANES),
    inputs: { projected, recurrent, lengths },
    uniforms: { batch, time, backward: Number(backward) },
    workgroupSize: hidden,
    workgroups: [batch],
    result: [planes, batch, time, hidden],
  })
}

function forwardCode(hidden: number, keepTrace: boolean): string {
  const storeTrace = /* wgsl */ `
    let plane = uniforms.batch * uniforms.time * HIDDEN;
    result[plane + at] = cell;
    for (var i = 0; i < 4; i++) { result[(2 + i) * plane + at] = gates[i]; }`
  const gatesOf = (array: string, start: string): string =>
    `vec4f(${[0, 1, 2, 3].map((gate) => `${array}[${start} + ${gate * hidden}]`).join(', ')})`

  return /* wgsl */ `
    ${lstmPrelude(hidden)}
    var<workgroup> state: array<f32, HIDDEN>;

    fn main(index: i32) {
      let unit = i32(localIndex);
      let steps = sequenceLength();
      clearPadding(steps, HIDDEN);

      var cell = 0.0;
      for (var step = 0; step < steps; step++) {
        let slot = slotOf(step, steps);
        var sums = ${gatesOf('projected', 'slot * 4 * HIDDEN + unit')};
        for (var k = 0; k < HIDDEN; k++) {
          sums += state[k] * ${gatesOf('recurrent', 'k * 4 * HIDDEN + unit')};
        }
        let gates = vec4f(1.0 / (1.0 + exp(-max(sums.xyz, vec3f(-80.0)))), safeTanh(sums.w));
        cell = gates.y * cell + gates.x * gates.w;
        workgroupBarrier();
        state[unit] = gates.z * safeTanh(cell);
        workgroupBarrier();
        let at = slot * HIDDEN + unit;
        result[at] = state[unit];
        ${keepTrace ? storeTrace : ''}
      }
    }`
}

/** What the pass and its gradient share. A slot is one step of one sequence. */
export function lstmPrelude(hidden: number): string {
  return /* wgsl */ `
    const HIDDEN = ${hidden};
    var<workgroup> sharedLength: i32;

    // Clamped, because some drivers turn an overflow into NaN.
    fn safeTanh(x: f32) -> f32 { return 2.0 / (1.0 + exp(-2.0 * max(x, -40.0))) - 1.0; }

    // A loop with barriers needs a bound that the compiler can see is uniform.
    fn sequenceLength() -> i32 {
      if (localIndex == 0u) { sharedLength = clamp(lengths[workgroupId.x], 0, uniforms.time); }
      return workgroupUniformLoad(&sharedLength);
    }

    fn slotOf(step: i32, steps: i32) -> i32 {
      return i32(workgroupId.x) * uniforms.time + select(step, steps - 1 - step, uniforms.backward == 1);
    }

    fn clearPadding(steps: i32, width: i32) {
      let start = i32(workgroupId.x) * uniforms.time * width;
      for (var i = steps * width + i32(localIndex); i < uniforms.time * width; i += HIDDEN) {
        result[start + i] = 0.0;
      }
    }`
}
