// Picks one of the beam's headlines: the one that agrees most with the others, each weighed by its
// probability (minimum Bayes risk).

export interface Finished {
  text: string
  probability: number
}

/** A factor for each character. Without it the likeliest headlines are the ones that stop short. */
const LENGTH_REWARD = 1.1
/** Below 1, it lets the less likely headlines have more of a say. */
const SHARPNESS = 0.5
const CONSIDERED = 16

export function consensusOf<Option extends Finished>(options: Option[]): Option | undefined {
  const voters = options
    .map((option) => ({
      option,
      characters: new Set(option.text),
      weight: (option.probability * LENGTH_REWARD ** option.text.length) ** SHARPNESS,
    }))
    .sort((a, b) => b.weight - a.weight)
    .slice(0, CONSIDERED)
  const agreements = voters.map(({ characters: own }) =>
    voters.reduce((sum, { characters, weight }) => sum + weight * dice(own, characters), 0),
  )
  return voters[agreements.indexOf(Math.max(...agreements))]?.option
}

function dice(a: Set<string>, b: Set<string>): number {
  return (2 * [...a].filter((each) => b.has(each)).length) / (a.size + b.size)
}
