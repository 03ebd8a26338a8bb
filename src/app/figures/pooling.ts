/** Shrinks a row of weights to at most `most`. Each keeps its strongest, so no peak is lost. */
export function poolPeaks(weights: Float32Array, most: number): Float32Array {
  if (weights.length <= most) return weights
  const pooled = new Float32Array(most)
  weights.forEach((weight, i) => {
    const into = Math.floor((i * most) / weights.length)
    pooled[into] = Math.max(pooled[into]!, weight)
  })
  return pooled
}
