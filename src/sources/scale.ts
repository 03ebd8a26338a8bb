// Brings counts and probabilities to about unit size, as the ranker's network wants them.

/** 0 for none, 1 for about seven. */
export function ofCount(count: number): number {
  return Math.log1p(count) / 2
}

/** From 0 for a probability too small to matter, to 3 for a certainty. */
export function ofProbability(probability: number): number {
  return Math.log1p(probability * 8000) / 3
}

export function oneHot(index: number, size: number): number[] {
  const columns = Array<number>(size).fill(0)
  if (index >= 0) columns[index] = 1
  return columns
}

export function share<Item>(items: readonly Item[], holds: (item: Item) => boolean): number {
  return items.length === 0 ? 0 : items.filter(holds).length / items.length
}

export function most<Item>(items: readonly Item[], valueOf: (item: Item) => number): number {
  return items.reduce((best, item) => Math.max(best, valueOf(item)), 0)
}

export function total<Item>(items: readonly Item[], valueOf: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + valueOf(item), 0)
}

/** Later occurrences add to a phrase's count, but say nothing new about it. */
export function examined<Place>(places: readonly Place[]): Place[] {
  return places.slice(0, 24)
}
