// A GRU pass in one dispatch. A workgroup takes one sequence in one direction. All of
// its invocations share each step's two products; the first hidden / 4 of them, the owners, each
// keep four units of the state in registers.

import type { WebGPUBackend } from '@tensorflow/tfjs-backend-webgpu'
import type { TensorInfo } from '@tensorflow/tfjs-core'
import { type BiGruInputs, passSizes } from '../gru.ts'
import { MAX_WORKGROUP, runShader } from './shader.ts'

/**
 * Returns the states. With `keepGates` it returns [4, batch, time, 2 * hidden]: the states, then
 * the reset gates, update gates and candidates, which are left unset past each length.
 */
export function runBiGru(
  backend: WebGPUBackend,
  { projected, recurrent, lengths }: BiGruInputs,
  keepGates: boolean,
): TensorInfo {
  const { batch, time, hidden } = passSizes(projected, recurrent)
  const shape = [batch, time, 2 * hidden]
  return runShader(backend, {
    key: `biGru ${hidden} ${keepGates}`,
    code: forwardCode(hidden, keepGates),
    inputs: { projected, recurrent, lengths },
    uniforms: { batch, time },
    vectors: true,
    workgroupSize: passWorkgroup(hidden),
    workgroups: [batch, 2],
    result: keepGates ? [4, ...shape] : shape,
  })
}

function forwardCode(hidden: number, keepGates: boolean): string {
  const storeGates = /* wgsl */ `
    let plane = uniforms.batch * uniforms.time * 2 * QUADS;
    result[plane + at] = next.reset;
    result[2 * plane + at] = next.update;
    result[3 * plane + at] = next.candidate;`

  return /* wgsl */ `
    ${passPrelude(hidden)}
    ${stepCode(hidden)}

    fn main(index: i32) {
      let lane = i32(localIndex);
      let weights = i32(workgroupId.y) * ${hidden} * 3 * QUADS;
      let steps = sequenceLength();
      clearPadding(steps, QUADS);

      var state = vec4f();
      for (var step = 0; step < steps; step++) {
        let slot = slotOf(step, steps);
        let next = advance(state, slot, weights);
        state = next.state;
        if (lane < QUADS) {
          let at = slot * QUADS + lane;
          result[at] = state;
          ${keepGates ? storeGates : ''}
        }
      }
    }`
}

/** Every invocation must call `advance`, but only the owners' states and results count. */
function stepCode(hidden: number): string {
  const quads = hidden / 4
  return /* wgsl */ `
    ${productCode('gates', hidden, { depth: quads, columns: 2 * quads, stride: 3 * quads })}
    ${productCode('candidate', hidden, { depth: quads, columns: quads, stride: 3 * quads })}

    // Clamped, because some drivers turn an overflow into NaN.
    fn sigmoid(x: vec4f) -> vec4f { return 1.0 / (1.0 + exp(-max(x, vec4f(-80.0)))); }
    fn safeTanh(x: vec4f) -> vec4f { return 2.0 * sigmoid(2.0 * x) - 1.0; }

    struct Step { state: vec4f, reset: vec4f, update: vec4f, candidate: vec4f }

    fn advance(state: vec4f, slot: i32, weights: i32) -> Step {
      let lane = i32(localIndex);
      let owner = lane < QUADS;
      var next: Step;
      // Fetched first, so that the wait for memory overlaps the product.
      if (owner) {
        next.reset = projected[slot * 3 * QUADS + lane];
        next.update = projected[(slot * 3 + 1) * QUADS + lane];
        next.candidate = projected[(slot * 3 + 2) * QUADS + lane];
        operand[lane] = state;
      }
      gatesMultiply(weights);
      if (owner) {
        next.reset = sigmoid(next.reset + gatesSum(lane));
        next.update = sigmoid(next.update + gatesSum(QUADS + lane));
        operand[lane] = next.reset * state;
      }
      candidateMultiply(weights + 2 * QUADS);
      if (owner) {
        next.candidate = safeTanh(next.candidate + candidateSum(lane));
        next.state = next.candidate + next.update * (state - next.candidate);
      }
      return next;
    }`
}

function workspaceCode(hidden: number): string {
  return /* wgsl */ `
    const QUADS = ${hidden / 4};
    const LANES = ${passWorkgroup(hidden)};
    var<workgroup> operand: array<vec4f, 2 * QUADS>;
    var<workgroup> partials: array<vec4f, LANES>;`
}

export function passWorkgroup(hidden: number): number {
  return Math.min(2 * hidden, MAX_WORKGROUP)
}

/** What the forward and backward passes share. A slot is one direction of one time step. */
export function passPrelude(hidden: number): string {
  return /* wgsl */ `
    ${workspaceCode(hidden)}
    var<workgroup> sharedLength: i32;

    // A loop with barriers needs a bound that the compiler can see is uniform.
    fn sequenceLength() -> i32 {
      if (localIndex == 0u) { sharedLength = clamp(lengths[workgroupId.x], 0, uniforms.time); }
      return workgroupUniformLoad(&sharedLength);
    }

    fn slotAt(position: i32) -> i32 {
      return 2 * (i32(workgroupId.x) * uniforms.time + position) + i32(workgroupId.y);
    }

    fn slotOf(step: i32, steps: i32) -> i32 {
      return slotAt(select(step, steps - 1 - step, workgroupId.y == 1u));
    }

    fn clearPadding(steps: i32, slotQuads: i32) {
      for (var i = steps * slotQuads + i32(localIndex); i < uniforms.time * slotQuads; i += LANES) {
        result[slotAt(i / slotQuads) * slotQuads + i % slotQuads] = vec4f();
      }
    }`
}

/** A block of `recurrent`, with every size counted in fours. */
interface Block {
  depth: number
  columns: number
  stride: number
}

/**
 * `operand` times a block of `recurrent`. In `<name>Multiply`, neighbouring invocations read
 * neighbouring columns and the depth is split to keep them all busy; `<name>Sum` adds the parts.
 */
export function productCode(name: string, hidden: number, block: Block): string {
  const { depth, columns, stride } = block
  const parts = Math.floor(passWorkgroup(hidden) / columns)
  const share = Math.ceil(depth / parts)
  const even = parts * columns === passWorkgroup(hidden) && share * parts === depth
  return /* wgsl */ `
    fn ${name}Multiply(start: i32) {
      workgroupBarrier();
      let column = i32(localIndex) % ${columns};
      let part = i32(localIndex) / ${columns};
      var sum = vec4f();
      for (var i = 0; i < ${share}; i++) {
        let k = part * ${share} + i;
        ${even ? '' : `if (k >= ${depth}) { break; }`}
        let at = start + 4 * k * ${stride} + column;
        sum += mat4x4f(
          recurrent[at],
          recurrent[at + ${stride}],
          recurrent[at + ${2 * stride}],
          recurrent[at + ${3 * stride}],
        ) * operand[k];
      }
      partials[localIndex] = sum;
      workgroupBarrier();
    }

    fn ${name}Sum(column: i32) -> vec4f {
      var sum = vec4f();
      for (var part = 0; part < ${parts}; part++) { sum += partials[part * ${columns} + column]; }
      return sum;
    }`
}
