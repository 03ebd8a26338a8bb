// Backpropagation through the LSTM on WebGPU: one dispatch, shaped like the forward pass.

import type { WebGPUBackend } from '@tensorflow/tfjs-backend-webgpu'
import type { TensorInfo } from '@tensorflow/tfjs-core'
import type { LstmGradOp } from '../lstm.ts'
import { lstmPrelude } from '../webgpu/lstm.ts'
import { runShader } from '../webgpu/shader.ts'

export function lstmGrad(call: LstmGradOp & { backend: WebGPUBackend }): TensorInfo {
  const { dStates, trace, transposed, lengths } = call.inputs
  const [batch, time, hidden] = dStates.shape as [number, number, number]
  return runShader(call.backend, {
    key: `lstmGrad ${hidden}`,
    code: backwardCode(hidden),
    inputs: { dStates, trace, transposed, lengths },
    uniforms: { batch, time, backward: Number(call.attrs.backward) },
    workgroupSize: hidden,
    workgroups: [batch],
    result: [batch, time, 4 * hidden],
  })
}

function backwardCode(hidden: number): string {
  return /* wgsl */ `
    ${lstmPrelude(hidden)}
    var<workgroup> dGates: array<vec4f, HIDDEN>;

    fn main(index: i32) {
      let unit = i32(localIndex);
      let plane = uniforms.batch * uniforms.time * HIDDEN;
      let steps = sequenceLength();
      clearPadding(steps, 4 * HIDDEN);

      // The gradients that later steps send to this step's state and cell.
      var dState = 0.0;
      var dCell = 0.0;
      for (var step = steps - 1; step >= 0; step--) {
        let slot = slotOf(step, steps);
        let at = slot * HIDDEN + unit;
        var previous = 0.0;
        if (step > 0) { previous = trace[plane + slotOf(step - 1, steps) * HIDDEN + unit]; }
        let squashed = safeTanh(trace[plane + at]);
        var gates: vec4f;
        for (var i = 0; i < 4; i++) { gates[i] = trace[(2 + i) * plane + at]; }

        dState += dStates[at];
        dCell += dState * gates.z * (1.0 - squashed * squashed);
        let slopes = vec4f(gates.xyz * (1.0 - gates.xyz), 1.0 - gates.w * gates.w);
        let own = slopes * vec4f(dCell * gates.w, dCell * previous, dState * squashed, dCell * gates.x);
        dCell *= gates.y;
        for (var i = 0; i < 4; i++) { result[(slot * 4 + i) * HIDDEN + unit] = own[i]; }

        workgroupBarrier();
        dGates[unit] = own;
        workgroupBarrier();
        dState = 0.0;
        for (var k = 0; k < HIDDEN; k++) {
          let row = k * HIDDEN + unit;
          dState += dot(dGates[k], vec4f(
            transposed[row],
            transposed[row + HIDDEN * HIDDEN],
            transposed[row + 2 * HIDDEN * HIDDEN],
            transposed[row + 3 * HIDDEN * HIDDEN],
          ));
        }
      }
    }`
}
