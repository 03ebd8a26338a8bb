/** Solves Ax = b by Cholesky's method, given A's lower triangle, which it overwrites. */
export function solve(lower: Float64Array[], b: Float64Array): Float64Array {
  const x = b.slice()
  lower.forEach((row, i) => {
    for (let j = 0; j <= i; j++) {
      for (let k = 0; k < j; k++) row[j]! -= row[k]! * lower[j]![k]!
      row[j] = j === i ? Math.sqrt(row[j]!) : row[j]! / lower[j]![j]!
    }
    for (let k = 0; k < i; k++) x[i]! -= row[k]! * x[k]!
    x[i]! /= row[i]!
  })
  for (let i = x.length - 1; i >= 0; i--) {
    for (let k = i + 1; k < x.length; k++) x[i]! -= lower[k]![i]! * x[k]!
    x[i]! /= lower[i]![i]!
  }
  return x
}
