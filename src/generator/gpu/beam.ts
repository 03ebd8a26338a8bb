// How the beams of a batch lie on the GPU. Each article has `given.width` rows at every step, the
// likeliest first; a row with no probability is unused, and no kernel works on it.

import type { Sizes } from '../parameters.ts'
import { declarations } from './tables.ts'

/** In floats. */
export const CHOICE_FIELDS = 4
export const OUTCOME_FIELDS = 2
export const OFFER_FIELDS = 2

export function stateFloats({ embedding, hidden }: Sizes): number {
  return 2 * hidden + 2 * embedding
}

export function beamDeclarations(sizes: Sizes): string {
  return /* wgsl */ `
    ${declarations(sizes)}

    // What a row is: the row of the step before that it extends, and the token that it adds.
    struct Choice { probability: f32, parent: u32, id: u32, embeddingRow: u32 }
    // What its step found. The ending is the probability of the row followed by END.
    struct Outcome { copyGate: f32, ending: f32 }
    // One of its best continuations.
    struct Offer { probability: f32, id: u32 }

    // A row's state is [hidden ; output ; style].
    const OUTPUT = WIDE;
    const STYLE = OUTPUT + EMBEDDING;
    const STATE = STYLE + EMBEDDING;

    fn rowAt(step: u32, article: u32, row: u32) -> u32 {
      return (step * given.articles + article) * given.width + row;
    }

    // The state that a step starts from. It writes the next step's, so two copies take turns.
    fn stateAt(step: u32, article: u32, row: u32) -> u32 {
      return rowAt(step % 2u, article, row) * STATE;
    }

    // With a trail of 0, each step overwrites the attention of the one before.
    fn attentionAt(article: Article, row: u32) -> u32 {
      return given.step * given.trail + article.first * given.width + row * article.count;
    }

    fn logitsAt(article: Article, row: u32) -> u32 {
      return article.firstId * given.width + row * article.idCount;
    }`
}
