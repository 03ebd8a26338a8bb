// The kernels of one bidirectional LSTM layer, as ../encoder.ts defines it. Widths are in quads.

import type { Kernel } from '../../nn/gpu/kernel.ts'
import { ACTIVATIONS } from '../../nn/gpu/wgsl/activations.ts'
import { PRODUCT } from '../../nn/gpu/wgsl/product.ts'
import { ADD_PARTS, vectorProducts } from '../../nn/gpu/wgsl/vector.ts'

export const PROJECT_WORDS: Kernel = {
  name: 'projectWords',
  reads: { weights: 'vec4f', x: 'vec4f' },
  writes: { projected: 'vec4f' },
  code: /* wgsl */ `
    ${PRODUCT}
    fn matrixOf(segment: u32) -> Matrix { return Matrix(given.input, given.bias, given.depth, given.columns); }
    fn hasRow(segment: u32, row: u32) -> bool { return row < given.words; }
    fn operandAt(segment: u32, row: u32, quad: u32) -> vec4f { return x[row * given.depth / 4u + quad]; }
    fn store(segment: u32, row: u32, column: u32, value: vec4f) { projected[row * given.columns + column] = value; }`,
}

/** A workgroup walks the words in one direction. */
export function biLstmKernel(hidden: number): Kernel {
  return {
    name: 'biLstm',
    reads: { weights: 'vec4f', projected: 'vec4f' },
    writes: { states: 'vec4f' },
    code: /* wgsl */ `
      ${ACTIVATIONS} ${ADD_PARTS} ${vectorProducts(hidden / 4)}
      const HIDDEN = ${hidden / 4}u;

      // The gates are input, forget, output and candidate.
      fn sumOf(gate: u32, slot: u32, recurrent: u32) -> vec4f {
        return projected[(4u * slot + gate) * HIDDEN + lane % HIDDEN]
          + multiply(recurrent + gate * HIDDEN, HIDDEN, HIDDEN, 4u * HIDDEN);
      }

      fn run(group: vec3u) {
        let isBackward = group.x == 1u;
        let recurrent = select(given.forward, given.backward, isBackward);
        var cell = vec4f();
        for (var step = 0u; step < given.words; step++) {
          let slot = 2u * select(step, given.words - 1u - step, isBackward) + group.x;
          let input = sigmoid4(sumOf(0u, slot, recurrent));
          let forget = sigmoid4(sumOf(1u, slot, recurrent));
          let output = sigmoid4(sumOf(2u, slot, recurrent));
          cell = forget * cell + input * tanh4(sumOf(3u, slot, recurrent));
          if (lane < HIDDEN) {
            operand[lane] = output * tanh4(cell);
            states[slot * HIDDEN + lane] = operand[lane];
          }
        }
      }`,
  }
}
