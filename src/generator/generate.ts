// Method 1 from end to end: what the generator has to say about an article, as plain data.

import type { Hypothesis } from '../nn/beam-search.ts'
import type { Glance } from './writer.ts'
import type { Reading } from './reading.ts'
import { searchPhrases, type Beam } from './search.ts'

export interface Proposal {
  keys: string[]
  /** That a tag drawn from this article's tags is this phrase, in any spelling. */
  probability: number
  /** The same, were the article tagged in each style. */
  byStyle: number[]
  /** Its likeliest spelling. */
  hypothesis: Hypothesis
}

export interface Generation {
  /** By phrase identity, likeliest first. */
  proposals: Map<string, Proposal>
  hypotheses: Hypothesis[]
  /** The probability that the article comes from a source of each style. */
  styles: Float32Array
  /** [tokens, roles]: see `Role`. */
  spanRoles: Float32Array
  /** [tokens] */
  titleToContext: Float32Array
}

/** `trail` receives what `tracePhrases` needs, and the caller frees it. */
export async function generate(
  reading: Reading,
  beam: Beam,
  identityOf: (keys: string[]) => string,
  trail?: Glance[],
): Promise<Generation> {
  const { tensors } = reading
  const [hypotheses, styles, spanRoles, titleToContext] = await Promise.all([
    searchPhrases(reading, beam, trail),
    tensors.styles.data<'float32'>(),
    tensors.spanRoles.data<'float32'>(),
    tensors.titleToContext.data<'float32'>(),
  ])
  const likelihood = ({ root, endProbability }: Hypothesis): number =>
    styles[root]! * endProbability
  const proposals = new Map<string, Proposal>()
  for (const hypothesis of hypotheses.toSorted((a, b) => likelihood(b) - likelihood(a))) {
    const keys = hypothesis.ids.map(reading.keyOf)
    const identity = identityOf(keys)
    const proposal = proposals.get(identity) ?? {
      keys,
      probability: 0,
      byStyle: Array.from(styles, () => 0),
      hypothesis,
    }
    proposal.probability += likelihood(hypothesis)
    proposal.byStyle[hypothesis.root]! += hypothesis.endProbability
    if (identity) proposals.set(identity, proposal)
  }
  return {
    proposals: new Map([...proposals].sort(([, a], [, b]) => b.probability - a.probability)),
    hypotheses,
    styles,
    spanRoles,
    titleToContext: titleToContext.slice(0, reading.context.tokenIds.length),
  }
}
