/** Clamped, because some drivers turn an overflow into NaN. */
export const ACTIVATIONS = /* wgsl */ `
  fn sigmoid(x: f32) -> f32 { return 1.0 / (1.0 + exp(-max(x, -80.0))); }
  fn sigmoid4(x: vec4f) -> vec4f { return 1.0 / (1.0 + exp(-max(x, vec4f(-80.0)))); }
  fn tanh1(x: f32) -> f32 { return 2.0 * sigmoid(2.0 * x) - 1.0; }
  fn tanh4(x: vec4f) -> vec4f { return 2.0 * sigmoid4(2.0 * x) - 1.0; }`

/** One float of the weight that starts at quad `start`. */
export const WEIGHT_AT = /* wgsl */ `
  fn weightAt(start: u32, at: u32) -> f32 { return weights[start + at / 4u][at % 4u]; }`
