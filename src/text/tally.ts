// Counting words, tags and votes.

export function addTo<Key>(totals: Map<Key, number>, key: Key, amount = 1): void {
  totals.set(key, (totals.get(key) ?? 0) + amount)
}

/** How often each key occurs, on top of `totals` if given. */
export function tally<Key>(keys: Iterable<Key>, totals = new Map<Key, number>()): Map<Key, number> {
  for (const key of keys) addTo(totals, key)
  return totals
}

/** The key with the highest total; the earliest of equals. */
export function winner<Key>(totals: ReadonlyMap<Key, number>): Key | undefined {
  let [best, most]: [Key | undefined, number] = [undefined, -Infinity]
  for (const [key, total] of totals) if (total > most) [best, most] = [key, total]
  return best
}

export function frequentFirst<Key>(totals: ReadonlyMap<Key, number>): [Key, number][] {
  return [...totals].sort(([, a], [, b]) => b - a)
}
