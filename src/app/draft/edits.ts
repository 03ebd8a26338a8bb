// What changed between two versions of a text, taken as one replaced stretch.

export interface Stretch {
  start: number
  end: number
}

/** `before.slice(start, end)` gave way to text that is `growth` characters longer. */
export interface Edit extends Stretch {
  growth: number
}

export function editBetween(before: string, after: string): Edit {
  const shorter = Math.min(before.length, after.length)
  let start = before === after ? shorter : 0
  while (start < shorter && before[start] === after[start]) start++
  let tail = 0
  while (start + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++
  return { start, end: before.length - tail, growth: after.length - before.length }
}

export function removedLength(before: string, after: string): number {
  const { start, end } = editBetween(before, after)
  return end - start
}

export function addedLength(before: string, after: string): number {
  return removedLength(after, before)
}

/** Moves stretches of the old text to their places in the new, and drops those the edit touched. */
export function carryOver<T extends Stretch>(stretches: readonly T[], edit: Edit): T[] {
  return stretches
    .filter(({ start, end }) => end <= edit.start || start >= edit.end)
    .map((stretch) =>
      stretch.end <= edit.start
        ? stretch
        : { ...stretch, start: stretch.start + edit.growth, end: stretch.end + edit.growth },
    )
}

/** True when most of the old text is gone, over all the given pairs of before and after. */
export function isRewrite(versions: readonly (readonly [string, string])[]): boolean {
  let [removed, total] = [0, 0]
  for (const [before, after] of versions) {
    removed += removedLength(before, after)
    total += before.length
  }
  return removed > total / 2
}
