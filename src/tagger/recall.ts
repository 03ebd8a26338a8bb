// Remembers how the sentences of the last long article were labelled, so that after an edit only the
// changed ones are labelled again. It never holds more than one article's.

/** A shorter article is labelled in a moment, and does not displace a long one. */
const FEWEST_SENTENCES = 60

/** Labels an article's sentences. */
export type Labeller<Sentence, Labels> = (sentences: readonly Sentence[]) => Labels[]

/** Sentences with the same `keyOf` must get the same labels, which the caller must not change. */
export function recalling<Sentence, Labels>(
  label: (sentence: Sentence) => Labels,
  keyOf: (sentence: Sentence) => string,
): Labeller<Sentence, Labels> {
  let last = new Map<string, Labels>()
  return (sentences) => {
    if (sentences.length < FEWEST_SENTENCES) return sentences.map((sentence) => label(sentence))
    const earlier = last
    last = new Map()
    return sentences.map((sentence) => {
      const key = keyOf(sentence)
      const labels = earlier.get(key) ?? label(sentence)
      last.set(key, labels)
      return labels
    })
  }
}
