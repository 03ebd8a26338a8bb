// x W + b for many rows, in tiles. The rows come in segments, such as an article's, each of which may
// have weights of its own; a kernel says where a row's values come from, so none is ever concatenated.

import type { Dispatch } from '../plan.ts'

const TILE = { rows: 32, columns: 32, depth: 8 } // columns and depth in quads

export function productGroups(columns: number, rows: number, segments: number): Dispatch['groups'] {
  return [Math.ceil(columns / TILE.columns), Math.ceil(rows / TILE.rows), segments]
}

/**
 * A whole kernel's `run`. `Matrix.depth` counts floats, and all else quads. It needs:
 *
 *     fn matrixOf(segment: u32) -> Matrix
 *     fn hasRow(segment: u32, row: u32) -> bool // true up to some row, and from read-only buffers
 *     fn operandAt(segment: u32, row: u32, quad: u32) -> vec4f // zero past the depth
 *     fn store(segment: u32, row: u32, column: u32, value: vec4f)
 */
export const PRODUCT = /* wgsl */ `
  struct Matrix { start: u32, bias: u32, depth: u32, columns: u32 }

  const TILE_ROWS = ${TILE.rows}u;
  const TILE_COLUMNS = ${TILE.columns}u;
  const TILE_DEPTH = ${TILE.depth}u;
  var<workgroup> tile: array<vec4f, LANES>; // [TILE_ROWS, TILE_DEPTH]

  // A lane fetches one quad of each tile, and sums one quad of columns for four rows.
  fn run(group: vec3u) {
    let segment = group.z;
    let top = group.y * TILE_ROWS;
    if (!hasRow(segment, top)) { return; }
    let matrix = matrixOf(segment);
    let depth = (matrix.depth + 3u) / 4u;
    let stride = matrix.columns;
    let column = group.x * TILE_COLUMNS + lane % TILE_COLUMNS;
    let down = lane / TILE_COLUMNS * 4u;
    let works = column < stride && hasRow(segment, top + down);
    let fetches = hasRow(segment, top + lane / TILE_DEPTH);

    var sums = mat4x4f();
    for (var start = 0u; start < depth; start += TILE_DEPTH) {
      let quad = start + lane % TILE_DEPTH;
      if (fetches && quad < depth) { tile[lane] = operandAt(segment, top + lane / TILE_DEPTH, quad); }
      workgroupBarrier();
      if (works) {
        for (var k = 0u; k < min(TILE_DEPTH, depth - start); k++) {
          let w = matrix.start + 4u * (start + k) * stride + column;
          let x = down * TILE_DEPTH + k;
          sums += mat4x4f(weights[w], weights[w + stride], weights[w + 2u * stride], weights[w + 3u * stride])
            * mat4x4f(tile[x], tile[x + TILE_DEPTH], tile[x + 2u * TILE_DEPTH], tile[x + 3u * TILE_DEPTH]);
        }
      }
      workgroupBarrier();
    }

    if (!works) { return; }
    let bias = weights[matrix.bias + column];
    for (var i = 0u; i < 4u; i++) {
      if (hasRow(segment, top + down + i)) { store(segment, top + down + i, column, sums[i] + bias); }
    }
  }`
