// A workgroup's products of one vector, `operand`, with weights. Every size is in quads.
// All lanes must call these functions together. Each begins and ends at a barrier, so `operand` may be
// written right before a call and right after one.

/** `addParts` sums the lanes that share a column, `lane % columns`, and gives each of them that sum. */
export const ADD_PARTS = /* wgsl */ `
  var<workgroup> parts: array<vec4f, LANES>;

  fn addParts(part: vec4f, columns: u32) -> vec4f {
    parts[lane] = part;
    workgroupBarrier();
    var sum = vec4f();
    for (var at = lane % columns; at < LANES - LANES % columns; at += columns) { sum += parts[at]; }
    return sum;
  }`

/** Needs `ADD_PARTS`. `multiply` gives column `lane % columns` of a block of a matrix. */
export function vectorProducts(operandQuads: number): string {
  return /* wgsl */ `
    var<workgroup> operand: array<vec4f, ${operandQuads}>;

    // Neighbouring lanes read neighbouring columns, and the depth is dealt out to keep them all busy.
    fn multiply(start: u32, depth: u32, columns: u32, stride: u32) -> vec4f {
      workgroupBarrier();
      var part = vec4f();
      for (var k = lane / columns; k < depth; k += LANES / columns) {
        let at = start + 4u * k * stride + lane % columns;
        let block = mat4x4f(
          weights[at], weights[at + stride], weights[at + 2u * stride], weights[at + 3u * stride]);
        part += block * operand[k];
      }
      return addParts(part, columns);
    }

    fn dotWith(start: u32, depth: u32) -> f32 {
      workgroupBarrier();
      var sum = 0.0;
      for (var k = 0u; k < depth; k++) { sum += dot(weights[start + k], operand[k]); }
      workgroupBarrier();
      return sum;
    }`
}
