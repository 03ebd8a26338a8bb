// Method 1 from end to end: what the generator has to say about an article, as plain data.

import type { Hypothesis } from '../nn/beam-search.ts'
import { passOver, type Pass } from './pass.ts'
import type { Reading } from './reading.ts'
import type { Beam } from './search.ts'

export interface Proposal {
  keys: string[]
  /** That a tag drawn from this article's tags is this phrase, in any spelling. */
  probability: number
  /** The same, were the article tagged in each style. */
  byStyle: number[]
  /** Its likeliest spelling. */
  hypothesis: Hypothesis
}

export interface Generation extends Pick<
  Pass,
  'hypotheses' | 'styles' | 'spanRoles' | 'titleToContext'
> {
  /** By phrase identity, likeliest first. */
  proposals: Map<string, Proposal>
}

export async function generate(
  reading: Reading,
  beam: Beam,
  identityOf: (keys: string[]) => string,
): Promise<Generation> {
  return toGeneration(await passOver(reading, { beam }), identityOf)
}

export function toGeneration(
  { hypotheses, styles, spanRoles, titleToContext, keyOf }: Pass,
  identityOf: (keys: string[]) => string,
): Generation {
  const likelihood = ({ root, endProbability }: Hypothesis): number =>
    styles[root]! * endProbability
  const proposals = new Map<string, Proposal>()
  for (const hypothesis of hypotheses.toSorted((a, b) => likelihood(b) - likelihood(a))) {
    const keys = hypothesis.ids.map(keyOf)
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
    titleToContext,
  }
}
