// A bidirectional GRU pass, as `biGru` defines it. A workgroup walks one sequence in one direction.
// Its steps cannot overlap, so each lane keeps its share of the weights in registers, and a step waits
// for nothing but three barriers.

import type { Kernel } from '../../nn/gpu/kernel.ts'
import { ACTIVATIONS, WEIGHT_AT } from '../../nn/gpu/wgsl/activations.ts'
import type { Sizes } from '../parameters.ts'
import { declarations } from './tables.ts'

/**
 * The first `hidden` lanes each take a unit's reset gate, and the rest its update gate and its state.
 * The two lanes of a unit take half of its candidate's sum each. `hidden` is a multiple of 8, up to 128.
 */
export function biGruKernel(sizes: Sizes): Kernel {
  const { hidden } = sizes
  // Written out, since only an array that is never indexed by a variable is sure to stay in registers.
  const each = (quads: number, line: (quad: number) => string): string =>
    Array.from({ length: quads }, (_, quad) => line(quad)).join('\n')
  const quadOf = (quad: number, float: (k: string) => string): string =>
    `vec4f(${[0, 1, 2, 3].map((i) => float(`${4 * quad + i}u`)).join(', ')})`
  const gateWeight = (k: string): string => `weightAt(start, ${k} * STRIDE + lane)`
  const candidateWeight = (k: string): string =>
    `weightAt(start, (upper + ${k}) * STRIDE + 2u * HIDDEN + unit)`

  return {
    name: 'biGru',
    reads: { weights: 'vec4f', sequences: 'Sequence', projected: 'f32' },
    writes: { encoded: 'f32' },
    lanes: 2 * hidden,
    code: /* wgsl */ `
      ${declarations(sizes)} ${ACTIVATIONS} ${WEIGHT_AT}
      const HIDDEN = ${hidden}u;
      const STRIDE = 3u * HIDDEN;
      // Floats, not quads: two lanes may not write parts of one vector.
      var<workgroup> state: array<f32, HIDDEN>;
      var<workgroup> gated: array<f32, HIDDEN>;
      var<workgroup> lowerSums: array<f32, HIDDEN>;

      fn slotOf(sequence: Sequence, direction: u32, step: u32) -> u32 {
        let last = sequence.count - 1u;
        let done = min(step, last);
        return 2u * (sequence.first + select(done, last - done, direction == 1u)) + direction;
      }

      fn inputsAt(slot: u32) -> vec2f {
        let at = slot * STRIDE;
        return vec2f(projected[at + lane], projected[at + 2u * HIDDEN + lane % HIDDEN]);
      }

      fn run(group: vec3u) {
        let sequence = sequences[group.x];
        let recurrent = select(given.recurrent, given.titleRecurrent, group.x >= given.windows);
        let start = recurrent + group.y * HIDDEN * STRIDE / 4u;
        let unit = lane % HIDDEN;
        let resets = lane < HIDDEN;
        let upper = lane / HIDDEN * HIDDEN / 2u;
        ${each(hidden / 4, (quad) => `let gate${quad} = ${quadOf(quad, gateWeight)};`)}
        ${each(hidden / 8, (quad) => `let candidate${quad} = ${quadOf(quad, candidateWeight)};`)}

        var upcoming = inputsAt(slotOf(sequence, group.y, 0u));
        for (var step = 0u; step < sequence.count; step++) {
          let inputs = upcoming;
          upcoming = inputsAt(slotOf(sequence, group.y, step + 1u)); // fetched while this step runs

          var sums = vec4f();
          ${each(hidden / 4, (quad) => `sums += gate${quad} * ${quadOf(quad, (k) => `state[${k}]`)};`)}
          let gate = sigmoid(inputs.x + dot(sums, vec4f(1.0)));
          let before = state[unit];
          if (resets) { gated[unit] = gate * before; }
          workgroupBarrier();

          sums = vec4f();
          ${each(hidden / 8, (quad) => `sums += candidate${quad} * ${quadOf(quad, (k) => `gated[upper + ${k}]`)};`)}
          let sum = dot(sums, vec4f(1.0));
          if (resets) { lowerSums[unit] = sum; }
          workgroupBarrier();

          if (!resets) {
            let candidate = tanh1(inputs.y + lowerSums[unit] + sum);
            let after = candidate + gate * (before - candidate);
            state[unit] = after;
            encoded[slotOf(sequence, group.y, step) * HIDDEN + unit] = after;
          }
          workgroupBarrier();
        }
      }`,
  }
}
