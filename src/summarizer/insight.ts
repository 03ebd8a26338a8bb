// A suggested headline and the model's own numbers for it, as plain data. Offsets count UTF-16
// code units of the text as given.

export interface Stretch {
  start: number
  end: number
}

export interface HeadlineWord {
  /** As it stands in the headline. A space between two clauses is a word too. */
  text: string
  /** Of this word, given the network's words before it. 1 for a word or mark that was put back. */
  probability: number
  /** The share of `probability` that came from copying. */
  copiedShare: number
  /** Where it was copied from; absent if it came mostly from the vocabulary. */
  source?: Stretch
}

export interface SenseShare {
  /** HowNet's definition of the sense, in Chinese. */
  sememes: string[]
  share: number
}

/** A noun, verb or adjective of two characters or more that has several senses. */
export interface AmbiguousWord extends Stretch {
  text: string
  /** The sense that it took comes first. The shares sum to 1. */
  senses: SenseShare[]
}

export interface Headline {
  /** Empty if the text has no words, or if no headline could keep `qualifier`. */
  summary: string
  /** The clause that denies, doubts or narrows a claim, where the network's first choice dropped it. */
  qualifier?: Stretch
  /** Their texts, joined, are `summary`. */
  words: HeadlineWord[]
  /** The opening of the text that the headline was written from. */
  read: Stretch
  /** Those within `read`, in reading order. */
  ambiguous: AmbiguousWord[]
}
