// Examples for the model of names without capitals: names put into headlines, and what else in real
// headlines the story lacks.

import { nameEvidence, strangers, type NameEvidence } from '../../src/check/caseless-names.ts'
import type { Coefficients } from '../../src/check/coefficients.ts'
import { pairUp } from '../../src/check/pairing.ts'
import { readStory } from '../../src/story/story.ts'
import { spanOf } from '../../src/text/phrases.ts'
import { seeded } from '../../src/training/random.ts'
import { withWrongName } from './flags.ts'
import type { Trial } from './measure.ts'
import { fitCoefficients } from './regression.ts'

type NameExamples = Record<'names' | 'others', NameEvidence[]>

export function nameExamples({ cases, pack, models }: Trial): NameExamples {
  const reader = pack.reader()
  const random = seeded(1)
  const examples: NameExamples = { names: [], others: [] }
  for (const article of cases) {
    const change = withWrongName(reader, article, cases, random)
    const title = change?.title ?? article.title
    const pairing = pairUp(readStory(reader, { ...article, title }), models)
    const [from, to] = change ? [change.start, change.start + change.wrong.length] : [0, 0]
    for (const range of strangers(pairing, [])) {
      const { start, end } = spanOf(pairing.story.tokens, range)
      const evidence = nameEvidence(pairing, range)
      if (start === from && end === to) examples.names.push(evidence)
      else if (end <= from || start >= to) examples.others.push(evidence)
    }
  }
  return examples
}

export function trainNames({ names, others }: NameExamples): Coefficients {
  return fitCoefficients(Object.keys(names[0]!) as (keyof NameEvidence)[], names, others)
}
