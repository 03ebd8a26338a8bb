// Backpropagation through the bidirectional GRU on WebGPU: one dispatch back through time, shaped
// like the forward pass, and then the weights' gradient as a tiled product over every step.

import type { WebGPUBackend } from '@tensorflow/tfjs-backend-webgpu'
import * as tf from '@tensorflow/tfjs-core'
import { type BiGruGradInputs, type BiGruInputs, passSizes } from '../gru.ts'
import { passPrelude, passWorkgroup, productCode, runBiGru } from '../webgpu/gru.ts'
import { MAX_WORKGROUP, runShader } from '../webgpu/shader.ts'

/** A workgroup of SIDE × SIDE invocations fills a tile of the gradient, 4 × 4 values each. */
const SIDE = 16
/** The gradient has few tiles, so the steps are split between workgroups to fill a large GPU. */
const MAX_SPLITS = 64
const MIN_SPLIT_STEPS = 256

export function biGruTraced(call: { backend: WebGPUBackend; inputs: BiGruInputs }): tf.Tensor[] {
  return tf.tidy(() => {
    const trace = tensorOf(runBiGru(call.backend, call.inputs, true))
    return [tf.squeeze(tf.slice(trace, 0, 1), [0]), trace]
  })
}

export function biGruGrad(call: { backend: WebGPUBackend; inputs: BiGruGradInputs }): tf.Tensor[] {
  const { dStates, trace, recurrent, lengths } = call.inputs
  const { batch, time, hidden } = passSizes(dStates, recurrent)
  const tiles = Math.ceil(hidden / (4 * SIDE))
  const splits = Math.min(Math.ceil((batch * time) / MIN_SPLIT_STEPS), MAX_SPLITS)

  return tf.tidy(() => {
    const transposed = tf.transpose(recurrent as tf.Tensor, [0, 2, 1])
    const dProjected = runShader(call.backend, {
      key: `biGruGrad ${hidden}`,
      code: backwardCode(hidden),
      inputs: { dStates, trace, recurrent: transposed, lengths },
      uniforms: { batch, time },
      vectors: true,
      workgroupSize: passWorkgroup(hidden),
      workgroups: [batch, 2],
      result: [batch, time, 6 * hidden],
    })
    const parts = runShader(call.backend, {
      key: `biGruWeightsGrad ${hidden}`,
      code: weightsCode(hidden, tiles),
      inputs: { dProjected, trace, lengths },
      uniforms: { batch, time, share: SIDE * Math.ceil((batch * time) / splits / SIDE) },
      vectors: true,
      workgroupSize: SIDE * SIDE,
      workgroups: [3 * tiles * tiles, 2, splits],
      result: [splits, 2, hidden, 3 * hidden],
    })
    return [tensorOf(dProjected), sumParts(call.backend, tensorOf(parts))]
  })
}

/** `tf.sum(parts, 0)`, which would spend a transpose and a whole workgroup on each value. */
function sumParts(backend: WebGPUBackend, parts: tf.Tensor): tf.Tensor {
  const [count, ...shape] = parts.shape as [number, ...number[]]
  const quads = parts.size / count / 4
  return tensorOf(
    runShader(backend, {
      key: 'sumParts',
      code: /* wgsl */ `
        fn main(index: i32) {
          if (index >= uniforms.quads) { return; }
          var sum = vec4f();
          for (var i = 0; i < uniforms.count; i++) { sum += parts[i * uniforms.quads + index]; }
          result[index] = sum;
        }`,
      inputs: { parts },
      uniforms: { count, quads },
      vectors: true,
      workgroupSize: MAX_WORKGROUP,
      workgroups: [Math.ceil(quads / MAX_WORKGROUP)],
      result: shape,
    }),
  )
}

function tensorOf(info: tf.TensorInfo): tf.Tensor {
  return tf.engine().makeTensorFromTensorInfo(info)
}

/** Here `recurrent` is transposed, [2, 3 * hidden, hidden]. */
function backwardCode(hidden: number): string {
  const quads = hidden / 4
  return /* wgsl */ `
    ${passPrelude(hidden)}
    ${productCode('candidate', hidden, { depth: quads, columns: quads, stride: quads })}
    ${productCode('gates', hidden, { depth: 2 * quads, columns: quads, stride: quads })}

    fn main(index: i32) {
      let lane = i32(localIndex);
      let owner = lane < QUADS;
      let weights = i32(workgroupId.y) * ${3 * hidden} * QUADS;
      let plane = uniforms.batch * uniforms.time * 2 * QUADS;
      let steps = sequenceLength();
      clearPadding(steps, 3 * QUADS);

      // The gradient that later steps send to this step's state.
      var carry = vec4f();
      for (var step = steps - 1; step >= 0; step--) {
        let slot = slotOf(step, steps);
        var previous = vec4f();
        var reset: vec4f;
        var dUpdate: vec4f;
        if (owner) {
          let at = slot * QUADS + lane;
          if (step > 0) { previous = trace[slotOf(step - 1, steps) * QUADS + lane]; }
          reset = trace[plane + at];
          let update = trace[2 * plane + at];
          let candidate = trace[3 * plane + at];
          let total = carry + dStates[at];
          let dCandidate = total * (1.0 - update) * (1.0 - candidate * candidate);
          dUpdate = total * (previous - candidate) * update * (1.0 - update);
          carry = total * update;
          result[(slot * 3 + 1) * QUADS + lane] = dUpdate;
          result[(slot * 3 + 2) * QUADS + lane] = dCandidate;
          operand[lane] = dCandidate;
        }
        candidateMultiply(weights + ${2 * hidden} * QUADS);
        if (owner) {
          let dResetState = candidateSum(lane);
          let dReset = dResetState * previous * reset * (1.0 - reset);
          carry += dResetState * reset;
          result[slot * 3 * QUADS + lane] = dReset;
          operand[lane] = dReset;
          operand[QUADS + lane] = dUpdate;
        }
        gatesMultiply(weights);
        if (owner) { carry += gatesSum(lane); }
      }
    }`
}

/** For each gate: (what its weights multiplied)ᵀ · (its gradient), over one split of the steps. */
function weightsCode(hidden: number, tiles: number): string {
  return /* wgsl */ `
    const QUADS = ${hidden / 4};
    const SIDE = ${SIDE};
    const TILES = ${tiles};
    const CANDIDATE = 2;
    var<workgroup> operands: array<array<vec4f, SIDE>, SIDE>;
    var<workgroup> gradients: array<array<vec4f, SIDE>, SIDE>;

    fn operandAt(step: i32, gate: i32, quad: i32) -> vec4f {
      let backward = workgroupId.y == 1u;
      let position = step % uniforms.time;
      let steps = min(lengths[step / uniforms.time], uniforms.time);
      if (position >= steps || position == select(0, steps - 1, backward)) { return vec4f(); }
      let at = (2 * step + i32(workgroupId.y)) * QUADS + quad;
      let previous = trace[at + select(-2, 2, backward) * QUADS];
      if (gate != CANDIDATE) { return previous; }
      return previous * trace[uniforms.batch * uniforms.time * 2 * QUADS + at];
    }

    fn main(index: i32) {
      let x = i32(localIndex) % SIDE;
      let y = i32(localIndex) / SIDE;
      let tile = i32(workgroupId.x);
      let gate = tile / (TILES * TILES);
      let top = (tile / TILES) % TILES * SIDE;
      let left = tile % TILES * SIDE;
      let direction = i32(workgroupId.y);
      let split = i32(workgroupId.z);

      var sums = mat4x4f();
      for (var done = 0; done < uniforms.share; done += SIDE) {
        let step = split * uniforms.share + done + y;
        var operand = vec4f();
        var gradient = vec4f();
        if (step < uniforms.batch * uniforms.time) {
          if (top + x < QUADS) { operand = operandAt(step, gate, top + x); }
          if (left + x < QUADS) {
            gradient = dProjected[((2 * step + direction) * 3 + gate) * QUADS + left + x];
          }
        }
        operands[y][x] = operand;
        gradients[y][x] = gradient;
        workgroupBarrier();
        for (var k = 0; k < SIDE; k++) {
          let a = operands[k][y];
          let b = gradients[k][x];
          sums += mat4x4f(a.x * b, a.y * b, a.z * b, a.w * b);
        }
        workgroupBarrier();
      }

      if (top + y < QUADS && left + x < QUADS) {
        let row = (2 * split + direction) * ${hidden} + 4 * (top + y);
        for (var i = 0; i < 4; i++) { result[((row + i) * 3 + gate) * QUADS + left + x] = sums[i]; }
      }
    }`
}
