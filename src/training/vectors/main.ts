// `npm run train:vectors`: Chinese word vectors by skip-gram, by SAT with HowNet as it is, and by SAT
// with ASPM's added entries. All three go on from the same first epochs, for equally long.

import { join } from 'node:path'
import { program } from 'commander'
import { isLexical } from '../../summarizer/words.ts'
import { seeded } from '../random.ts'
import { cached, save } from '../saved.ts'
import { readHowNet, RULES, withSense, wordsLacking, type HowNet } from './hownet.ts'
import { splitSenses, startModel, WIDTH, type NamedVectors, type VectorKind } from './model.ts'
import { numberWords } from './numbered.ts'
import { segmentCorpus } from './segment.ts'
import { scoreSimilarity } from './similarity.ts'
import { trainVectors } from './train.ts'

const FEWEST_OCCURRENCES = 5
const SHARED = { epochs: 2, firstRate: 0.05, lastRate: 0.025 }
const APART = { epochs: 1, firstRate: 0.025, lastRate: 0 }

const { data, out, seed } = program
  .name('npm run train:vectors --')
  .requiredOption('--data <folder>', 'holds zh/, with the corpora, HowNet and the word ratings')
  .requiredOption('--out <folder>', 'gets the three sets of vectors')
  .option('--seed <n>', 'for every random choice', Number, 1)
  .parse()
  .opts<{ data: string; out: string; seed: number }>()

const segmented = await cached(join(out, 'segmented.bin'), () => segmentCorpus(data))
const lexical = segmented.texts.map((text) => text.filter(isLexical))
const corpus = numberWords(lexical, FEWEST_OCCURRENCES)
const { words } = corpus
console.log(`${corpus.ids.length} words, ${words.length} distinct`)
const start = await cached(join(out, 'vectors-start.bin'), () =>
  trainVectors(startModel(words.length, seeded(seed)), corpus, SHARED, seeded(seed + 1)),
)

const skipGram = await finish('skipgram', new Map())
await save(join(out, 'skipgram.bin'), { words, width: WIDTH, values: skipGram.senses })

let howNet = await readHowNet(join(data, 'zh/hownet.jsonl.gz'))
await finish('sat', howNet)
for (const [name, rule] of Object.entries(RULES)) {
  const lacking = wordsLacking(rule, howNet, segmented)
  const known = lacking.filter((word) => howNet.has(word))
  console.log(`${name}: ${known.length} added senses, ${lacking.length - known.length} new words`)
  howNet = withSense(howNet, lacking, rule.sememes)
}
await finish('sat-added', howNet)

async function finish(kind: VectorKind, senses: HowNet): Promise<NamedVectors> {
  const entries = words.map((word) => senses.get(word) ?? [])
  const sememeNames = [...new Set(entries.flat(2))]
  const inventory = entries.map((own) =>
    own.map((sememes) => sememes.map((name) => sememeNames.indexOf(name))),
  )
  const vectors = await cached(join(out, `vectors-${kind}.bin`), async () => {
    const model = await trainVectors(splitSenses(start, inventory), corpus, APART, seeded(seed + 2))
    return { ...model, words, sememeNames }
  })
  for (const set of ['wordsim-240', 'wordsim-297']) {
    console.log(kind, set, await scoreSimilarity(vectors, join(data, `zh/${set}.tsv.gz`)))
  }
  return vectors
}
