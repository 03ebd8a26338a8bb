// Activations on four floats at a time, accurate to about 1e-7.

/** 2^n · e^r with |r| ≤ ln(2) / 2, and e^r by its Taylor series. Saturates at e^±87. */
export function exp(power: v128): v128 {
  const x = f32x4.pmin(f32x4.pmax(power, f32x4.splat(-87)), f32x4.splat(87))
  // Adding 1.5 · 2^23 rounds to a whole number and leaves it, biased, in the low bits.
  const rounder = f32x4.splat(12582912 + 127)
  const biased = multiplyAdd(x, f32x4.splat(<f32>Math.LOG2E), rounder)
  const n = f32x4.sub(biased, rounder)
  // ln(2) in two parts, the first of which multiplies exactly.
  let r = multiplyAdd(n, f32x4.splat(-0.693359375), x)
  r = multiplyAdd(n, f32x4.splat(2.1219444e-4), r)

  let series = multiplyAdd(r, f32x4.splat(1.0 / 720), f32x4.splat(1.0 / 120))
  series = multiplyAdd(r, series, f32x4.splat(1.0 / 24))
  series = multiplyAdd(r, series, f32x4.splat(1.0 / 6))
  series = multiplyAdd(r, series, f32x4.splat(0.5))
  series = multiplyAdd(r, series, f32x4.splat(1))
  series = multiplyAdd(r, series, f32x4.splat(1))
  return f32x4.mul(series, i32x4.shl(biased, 23))
}

export function sigmoid(x: v128): v128 {
  const one = f32x4.splat(1)
  return f32x4.div(one, f32x4.add(one, exp(f32x4.neg(x))))
}

export function tanh(x: v128): v128 {
  return multiplyAdd(f32x4.splat(2), sigmoid(f32x4.add(x, x)), f32x4.splat(-1))
}

export function multiplyAdd(a: v128, b: v128, addend: v128): v128 {
  return f32x4.add(f32x4.mul(a, b), addend)
}

/** In every lane. */
export function sumOfLanes(x: v128): v128 {
  const halves = f32x4.add(x, f32x4.shuffle(x, x, 2, 3, 0, 1))
  return f32x4.add(halves, f32x4.shuffle(halves, halves, 1, 0, 3, 2))
}
