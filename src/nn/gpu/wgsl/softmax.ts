// A softmax within one workgroup. A lane is only ever asked about the places `lane`, `lane + LANES` and
// so on, so what it keeps for those in a storage buffer needs no barrier.

/**
 * Needs `fn logitOf(at: u32) -> f32`. `softmaxTerms` gives the largest logit and the sum of the
 * exponentials relative to it, from which `shareOf` gives one logit's probability.
 */
export const SOFTMAX = /* wgsl */ `
  var<workgroup> softmaxParts: array<vec2f, LANES>;

  // WGSL leaves exp inexact or undefined for huge arguments.
  fn relative(logit: f32, peak: f32) -> f32 {
    return select(0.0, exp(max(logit - peak, -87.0)), logit - peak > -87.0);
  }

  fn joinParts(a: vec2f, b: vec2f) -> vec2f {
    let peak = max(a.x, b.x);
    return vec2f(peak, a.y * relative(a.x, peak) + b.y * relative(b.x, peak));
  }

  fn softmaxTerms(count: u32) -> vec2f {
    var part = vec2f(-1e30, 0.0);
    for (var at = lane; at < count; at += LANES) { part = joinParts(part, vec2f(logitOf(at), 1.0)); }
    softmaxParts[lane] = part;
    for (var reach = LANES / 2u; reach > 0u; reach /= 2u) {
      workgroupBarrier();
      if (lane < reach) {
        part = joinParts(part, softmaxParts[lane + reach]);
        softmaxParts[lane] = part;
      }
    }
    return workgroupUniformLoad(&softmaxParts[0]);
  }

  fn shareOf(logit: f32, terms: vec2f) -> f32 { return relative(logit, terms.x) / terms.y; }`

/**
 * Needs `SOFTMAX`, `ADD_PARTS` and `fn keepShare(at: u32, share: f32)`. `attend` gives column
 * `lane % columns` of the mean of `count` rows of `values`, under the softmax.
 */
export function attending(values: string): string {
  return /* wgsl */ `
    var<workgroup> shares: array<f32, LANES>;

    fn attend(first: u32, count: u32, columns: u32) -> vec4f {
      let terms = softmaxTerms(count);
      var part = vec4f();
      for (var start = 0u; start < count; start += LANES) {
        if (start + lane < count) {
          let share = shareOf(logitOf(start + lane), terms);
          shares[lane] = share;
          keepShare(start + lane, share);
        }
        workgroupBarrier();
        for (var i = lane / columns; i < min(LANES, count - start); i += LANES / columns) {
          part += shares[i] * ${values}[(first + start + i) * columns + lane % columns];
        }
        workgroupBarrier();
      }
      return addParts(part, columns);
    }`
}
