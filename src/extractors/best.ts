/** The places of the `count` highest scores above zero, best first. */
export function best(scores: ArrayLike<number>, count: number): number[] {
  return Array.from(scores, (_, place) => place)
    .filter((place) => scores[place]! > 0)
    .sort((a, b) => scores[b]! - scores[a]!)
    .slice(0, count)
}
