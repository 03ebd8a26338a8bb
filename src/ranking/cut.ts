// Where a ranked list stops.

/** Editors give an article about this many tags. */
const USUAL_TAGS = 4.5
const MOST_SHOWN = 10

/** The start of a ranked list that has the best expected F1, if scores go with the chance of a hit. */
export function worthShowing<Phrase extends { score: number }>(
  ranked: readonly Phrase[],
): Phrase[] {
  let hits = 0
  const expectedF1 = ranked
    .slice(0, MOST_SHOWN)
    .map(({ score }, i) => (hits += score) / (i + 1 + USUAL_TAGS))
  return ranked.slice(0, expectedF1.indexOf(Math.max(...expectedF1)) + 1)
}

/** The first `top` present and `top` absent phrases, still in one ranked list. */
export function topOfEachKind<Phrase extends { ranges: unknown[] }>(
  ranked: readonly Phrase[],
  top: number,
): Phrase[] {
  const taken = { present: 0, absent: 0 }
  return ranked.filter(({ ranges }) => taken[ranges.length > 0 ? 'present' : 'absent']++ < top)
}
