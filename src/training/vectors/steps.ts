// Chinese word vectors by skip-gram, by SAT with HowNet as it is, and by SAT with ASPM's added
// entries. All three go on from the same first epochs, for equally long.

import { join } from 'node:path'
import { isLexical } from '../../summarizer/words.ts'
import { seeded } from '../random.ts'
import { step, type Run } from '../run.ts'
import { readHowNet, RULES, withSense, wordsLacking } from './hownet.ts'
import type { HowNet, Segmented } from './hownet.ts'
import { splitSenses, startModel, type NamedVectors, type VectorKind } from './model.ts'
import { numberWords } from './numbered.ts'
import { segmentCorpus } from './segment.ts'
import { trainVectors } from './train.ts'

const FEWEST_OCCURRENCES = 5
const SHARED = { epochs: 2, firstRate: 0.05, lastRate: 0.025 }
const APART = { epochs: 1, firstRate: 0.025, lastRate: 0 }

export function wordVectors(run: Run, data: string, kind: VectorKind): Promise<NamedVectors> {
  const { seed } = run
  return step(run, `vectors-${kind}`, data, async () => {
    const segmented = await step(run, 'segmented', data, () => segmentCorpus(data))
    const lexical = segmented.texts.map((text) => text.filter(isLexical))
    const corpus = numberWords(lexical, FEWEST_OCCURRENCES)
    const { words } = corpus
    const start = await step(run, 'vectors', data, () =>
      trainVectors(startModel(words.length, seeded(seed)), corpus, SHARED, seeded(seed + 1)),
    )

    const senses = await sensesFor(kind, data, segmented)
    const entries = words.map((word) => senses.get(word) ?? [])
    const sememeNames = [...new Set(entries.flat(2))]
    const inventory = entries.map((own) =>
      own.map((sememes) => sememes.map((name) => sememeNames.indexOf(name))),
    )
    const model = await trainVectors(splitSenses(start, inventory), corpus, APART, seeded(seed + 2))
    return { ...model, words, sememeNames }
  })
}

async function sensesFor(kind: VectorKind, data: string, segmented: Segmented): Promise<HowNet> {
  if (kind === 'skipgram') return new Map()
  let howNet = await readHowNet(join(data, 'zh/hownet.jsonl.gz'))
  if (kind === 'sat') return howNet
  for (const [name, rule] of Object.entries(RULES)) {
    const lacking = wordsLacking(rule, howNet, segmented)
    const known = lacking.filter((word) => howNet.has(word))
    console.log(`${name}: ${known.length} added senses, ${lacking.length - known.length} new words`)
    howNet = withSense(howNet, lacking, rule.sememes)
  }
  return howNet
}
