// Brings counts and probabilities to about unit size, as the ranker's network wants them.

/** 0 for none, 1 for about seven. */
export function ofCount(count: number): number {
  return Math.log1p(count) / 2
}

/** From 0 for a probability too small to matter, to 3 for a certainty. */
export function ofProbability(probability: number): number {
  return Math.log1p(probability * 8000) / 3
}

/** By size, then by index from -1. */
const oneHots: (readonly number[])[][] = []

/** All zeros for an index of -1. */
export function oneHot(index: number, size: number): readonly number[] {
  const ofSize = (oneHots[size] ??= [])
  return (ofSize[index + 1] ??= Array.from({ length: size }, (_, i) => Number(i === index)))
}

export function share<Item>(items: readonly Item[], holds: (item: Item) => boolean): number {
  let count = 0
  for (const item of items) if (holds(item)) count++
  return count / (items.length || 1)
}

export function most<Item>(items: readonly Item[], valueOf: (item: Item) => number): number {
  let best = 0
  for (const item of items) best = Math.max(best, valueOf(item))
  return best
}

export function total<Item>(items: readonly Item[], valueOf: (item: Item) => number): number {
  let sum = 0
  for (const item of items) sum += valueOf(item)
  return sum
}

/** Later occurrences add to a phrase's count, but say nothing new about it. */
export function examined<Place>(places: readonly Place[]): readonly Place[] {
  return places.length > 24 ? places.slice(0, 24) : places
}
