// Beam search that keeps every hypothesis it ever held, each with its probability of ending there.
// It knows no network: `advance` runs one decoder step for the whole beam.

export interface Hypothesis {
  /** Which of the search's roots it grew from. */
  root: number
  /** Undefined for a root, which has no tokens. */
  parent?: Hypothesis
  /** The parent's row in the step before. */
  row: number
  ids: number[]
  /** The probability that a sequence starts with `ids`. */
  probability: number
  /** The probability of the sequence that is exactly `ids`. */
  endProbability: number
}

export interface Selection {
  /** The best extensions over the whole beam, best first. */
  next: { beam: number; id: number; probability: number }[]
  end: Float32Array
}

export interface SearchLimits {
  maxLength: number
  /** A hypothesis below this probability is dropped: nothing that extends it can be likelier. */
  floor: number
}

/** Returns the hypotheses with at least one token, parents before children. */
export async function beamSearch(
  roots: number,
  { maxLength, floor }: SearchLimits,
  advance: (beam: Hypothesis[]) => Promise<Selection>,
): Promise<Hypothesis[]> {
  const held: Hypothesis[] = []
  let beam = Array.from({ length: roots }, (_, root): Hypothesis => ({
    root,
    row: 0,
    ids: [],
    probability: 1,
    endProbability: 0,
  }))
  for (let length = 0; length <= maxLength && beam.length > 0; length++) {
    const { next, end } = await advance(beam)
    const parents = beam
    parents.forEach((hypothesis, row) => (hypothesis.endProbability = end[row]!))
    if (length > 0) held.push(...parents)
    beam = next
      .filter(({ probability }) => probability >= floor)
      .map(({ beam: row, id, probability }) => {
        const parent = parents[row]!
        return {
          root: parent.root,
          parent,
          row,
          ids: [...parent.ids, id],
          probability,
          endProbability: 0,
        }
      })
  }
  return held
}
