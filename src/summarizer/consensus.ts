// Picks one of the beam's headlines: the one that agrees most with the others, each weighed by its
// probability (minimum Bayes risk).

export interface Finished {
  text: string
  probability: number
}

/** A factor for each character. Without it the likeliest headlines are the ones that stop short. */
const LENGTH_REWARD = 1.15
/** Below 1, it lets the less likely headlines have more of a say. */
const SHARPNESS = 0.5
const CONSIDERED = 16

export function consensusOf<Option extends Finished>(options: Option[]): Option | undefined {
  const voters = options
    .map((option) => ({
      option,
      pairs: characterPairs(option.text),
      weight: (option.probability * LENGTH_REWARD ** option.text.length) ** SHARPNESS,
    }))
    .sort((a, b) => b.weight - a.weight)
    .slice(0, CONSIDERED)
  const agreements = voters.map(({ pairs: own }) =>
    voters.reduce((sum, { pairs, weight }) => sum + weight * dice(own, pairs), 0),
  )
  return voters[agreements.indexOf(Math.max(...agreements))]?.option
}

function characterPairs(text: string): Set<string> {
  return new Set(Array.from({ length: text.length }, (_, i) => text.slice(i, i + 2)))
}

function dice(a: Set<string>, b: Set<string>): number {
  return (2 * [...a].filter((pair) => b.has(pair)).length) / (a.size + b.size)
}
