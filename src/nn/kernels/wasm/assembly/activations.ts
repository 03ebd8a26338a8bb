// Activations on four floats at a time, accurate to about 1e-7.

/** Saturates at e^±87. */
export function exp(power: v128): v128 {
  return inline.always(exp2(f32x4.mul(power, f32x4.splat(<f32>Math.LOG2E))))
}

/** 2^n · 2^r with |r| ≤ 1/2, and 2^r by a minimax polynomial. */
function exp2(power: v128): v128 {
  const x = f32x4.pmin(f32x4.pmax(power, f32x4.splat(-125.5)), f32x4.splat(125.5))
  // Adding 1.5 · 2^23 rounds to a whole number and leaves it, biased, in the low bits.
  const rounder = f32x4.splat(12582912 + 127)
  const biased = f32x4.add(x, rounder)
  const r = f32x4.sub(x, f32x4.sub(biased, rounder))

  // In pairs of terms, which need not wait for each other.
  const low = multiplyAdd(r, f32x4.splat(0.693146978), f32x4.splat(1))
  const middle = multiplyAdd(r, f32x4.splat(0.0555073374), f32x4.splat(0.240222421))
  const high = multiplyAdd(r, f32x4.splat(0.00132647271), f32x4.splat(0.00967151265))
  const square = f32x4.mul(r, r)
  const series = multiplyAdd(square, multiplyAdd(square, high, middle), low)
  return f32x4.mul(series, i32x4.shl(biased, 23))
}

export function sigmoid(x: v128): v128 {
  const one = f32x4.splat(1)
  const odds = inline.always(exp2(f32x4.mul(x, f32x4.splat(<f32>-Math.LOG2E))))
  return f32x4.div(one, f32x4.add(one, odds))
}

export function tanh(x: v128): v128 {
  return multiplyAdd(f32x4.splat(2), inline.always(sigmoid(f32x4.add(x, x))), f32x4.splat(-1))
}

export function multiplyAdd(a: v128, b: v128, addend: v128): v128 {
  return f32x4.add(f32x4.mul(a, b), addend)
}

/** In every lane. */
export function sumOfLanes(x: v128): v128 {
  const halves = f32x4.add(x, f32x4.shuffle(x, x, 2, 3, 0, 1))
  return f32x4.add(halves, f32x4.shuffle(halves, halves, 1, 0, 3, 2))
}
