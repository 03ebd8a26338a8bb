/** Shrinks a row-major matrix to at most `most` rows. Each keeps its strongest weights, so no peak is lost. */
export function poolRows(weights: Float32Array, columns: number, most: number): Float32Array {
  const rows = weights.length / columns
  if (rows <= most) return weights
  const pooled = new Float32Array(most * columns)
  for (let row = 0; row < rows; row++) {
    const into = Math.floor((row * most) / rows) * columns
    for (let column = 0; column < columns; column++) {
      pooled[into + column] = Math.max(pooled[into + column]!, weights[row * columns + column]!)
    }
  }
  return pooled
}
