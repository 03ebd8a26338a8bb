// Picks one of the beam's headlines. The likeliest is usually the shortest, so this takes the one
// that agrees most with the others, each weighed by its probability (minimum Bayes risk).

export interface Finished {
  text: string
  probability: number
}

/** Below 1, it lets the less likely headlines have more of a say. */
const SHARPNESS = 0.5
const CONSIDERED = 16

export function consensusOf<Option extends Finished>(options: Option[]): Option | undefined {
  const likeliest = options.toSorted((a, b) => b.probability - a.probability).slice(0, CONSIDERED)
  const pairs = likeliest.map(({ text }) => characterPairs(text))
  const agreements = pairs.map((own) =>
    likeliest.reduce(
      (sum, { probability }, i) => sum + probability ** SHARPNESS * dice(own, pairs[i]!),
      0,
    ),
  )
  return likeliest[agreements.indexOf(Math.max(...agreements))]
}

function characterPairs(text: string): Set<string> {
  return new Set(Array.from({ length: text.length }, (_, i) => text.slice(i, i + 2)))
}

function dice(a: Set<string>, b: Set<string>): number {
  return (2 * [...a].filter((pair) => b.has(pair)).length) / (a.size + b.size)
}
