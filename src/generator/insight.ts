// The generator's own numbers for one article, as plain data. Token indices count through the
// article's tokens: title, then lead, then body.

export interface TitleAttention {
  /** The first `titleLength` tokens served as the title. */
  titleLength: number
  /** True when the article has no title and its opening sentence stood in for one. */
  standIn: boolean
  /** [tokens, titleLength], row-major: how each token spreads its attention over the title. */
  contextToTitle: Float32Array
  /** [tokens], sums to 1: how strongly the title as a whole picks out each token. */
  titleToContext: Float32Array
}

/** One step of the decoder while it writes a phrase. */
export interface DecoderStep {
  /** The token written; empty for the last step, which ends the phrase. */
  token: string
  /** The probability of that token at this step. */
  probability: number
  /** The copy gate: 1 copies from the article, 0 writes from the vocabulary. */
  copyGate: number
  /** The share of `probability` that came from copying. */
  copiedShare: number
  /** [tokens], sums to 1. */
  attention: Float32Array
}

/** A hypothesis that the beam search held. */
export interface BeamNode {
  /** Index of the hypothesis that this one extends; -1 for a first token. */
  parent: number
  token: string
  /** The probability that a phrase starts with the tokens on the path to here. */
  probability: number
  /** The probability of the phrase that is exactly those tokens. */
  endProbability: number
}

/** How the decoder wrote one phrase. */
export interface PhraseTrace {
  steps: DecoderStep[]
  /** Index of the phrase's last token among the beam's nodes. */
  node: number
}
