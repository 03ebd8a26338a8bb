// Scores the Chinese methods on one set, and repeats the papers' experiments: title-rank's where
// the set has titles, and GKSeL's where it has none. Prints Markdown tables.

import { readSet } from '../../bench/accuracy/sets.ts'
import { METHODS, options, phrasesOf, runJieba } from '../../bench/extractors/setup.ts'
import { estimateMean } from '../../src/evaluation/bootstrap.ts'
import { overlap, type Overlap } from '../../src/evaluation/scores.ts'
import { markdownTable, withInterval } from '../../src/evaluation/table.ts'
import { loadExtractors } from '../../src/extractors/file.ts'
import { gksel } from '../../src/extractors/gksel.ts'
import { ksel } from '../../src/extractors/ksel.ts'
import { termVectors } from '../../src/extractors/lexicon.ts'
import { readPassage, type Passage } from '../../src/extractors/passage.ts'
import { rankPhrases } from '../../src/extractors/phrases.ts'
import { titleRelatedness } from '../../src/extractors/relatedness.ts'
import { tfIdf } from '../../src/extractors/tfidf.ts'
import { PAPER_WALK, titleRank, type Walk } from '../../src/extractors/title-rank.ts'
import { inferTopics, topicDifference } from '../../src/extractors/topics.ts'
import { generatorVectors } from '../../src/generator/file.ts'
import { chinese } from '../../src/languages/zh/index.ts'
import { openReader } from '../../src/languages/readers.ts'
import { mapWeights } from '../../src/nn/weights.ts'
import { spellPresent } from '../../src/story/spelling.ts'
import { readStory } from '../../src/story/story.ts'
import { readPack, SHIPPED_MODELS } from '../../src/training/pack.ts'

/** For each system, each article's phrases. */
type Lists = Map<string, string[][]>
type Column = (phrases: string[], gold: string[]) => number

const at =
  (k: number, measure: keyof Overlap): Column =>
  (phrases, gold) =>
    overlap(phrases, gold, k)?.[measure] ?? 0
const hitAt =
  (k: number): Column =>
  (phrases, gold) =>
    Math.sign(at(k, 'recall')(phrases, gold))

const reader = await openReader('zh')
const { extractors, generator } = await readPack(SHIPPED_MODELS, 'zh')
const { lexicon, relatedness } = loadExtractors(extractors!.bytes, chinese.stem, () =>
  generatorVectors(generator!.bytes),
)
const articles = await readSet(options.data, options.set)
const hasTitles = articles.some(({ title }) => title)
const methods: Lists = new Map([['jieba TF-IDF', runJieba('tfidf', articles).phrases]])
const variants: Lists = new Map()
for (const article of articles) {
  const story = readStory(reader, article)
  for (const method of METHODS) append(methods, method, await phrasesOf(article, method))
  const passage = readPassage(story)
  const rankings = hasTitles ? await titleRankVariants(passage) : gkselVariants(passage)
  for (const [name, scores] of Object.entries(rankings)) {
    const phrases = rankPhrases(passage, scores)
      .map(({ identity }) => story.find(identity))
      .filter((ranges) => ranges.length > 0)
    append(
      variants,
      name,
      phrases.map((ranges) => spellPresent(story, ranges)),
    )
  }
}

compare(methods, 'tfidf')
if (hasTitles) {
  compare(variants, 'co-occurrence')
  tabulate(
    variants,
    [6, 7, 8, 9, 10].map((k) => [`F1@${k}`, at(k, 'f1')]),
  )
} else {
  const all = new Map([...methods, ...variants])
  compare(all, 'jieba TF-IDF')
  tabulate(
    all,
    [1, 3, 5].flatMap((k): [string, Column][] => [
      [`Hit@${k}`, hitAt(k)],
      [`P@${k}`, at(k, 'precision')],
      [`R@${k}`, at(k, 'recall')],
    ]),
  )
}

async function titleRankVariants(passage: Passage): Promise<Record<string, Float64Array>> {
  const title = await titleRelatedness(passage, termVectors(passage.terms, lexicon), relatedness)
  const topic = topicDifference(inferTopics(passage.terms, lexicon))
  const walks: Record<string, Walk> = {
    'co-occurrence': { ...PAPER_WALK, weights: { cooccurrence: 1, topic: 0, title: 0 } },
    '+ topic': { ...PAPER_WALK, weights: { cooccurrence: 3 / 7, topic: 4 / 7, title: 0 } },
    '+ title': { ...PAPER_WALK, weights: { cooccurrence: 0.5, topic: 0, title: 0.5 } },
  }
  for (const window of [2, 3, 4, 5])
    walks[`all three, window ${window}`] = { ...PAPER_WALK, window }
  return mapWeights(walks, (walk) => titleRank(passage, topic, title, walk).scores)
}

function gkselVariants(passage: Passage): Record<string, Float64Array> {
  const vectors = termVectors(passage.terms, lexicon)
  const [meaning, frequency] = [ksel(passage, vectors, lexicon).scores, tfIdf(passage, lexicon)]
  return {
    'GKSeL as published': gksel(meaning, frequency, vectors, 'even'),
    'GKSeL, start values as restarts': gksel(meaning, frequency, vectors, 'shared'),
  }
}

function append(lists: Lists, system: string, phrases: string[]): void {
  if (!lists.has(system)) lists.set(system, [])
  lists.get(system)!.push(phrases)
}

function scoresOf(lists: string[][], score: Column): number[] {
  return lists.map((phrases, i) => 100 * score(phrases, articles[i]!.keyphrases))
}

/** All F1@5, and its paired difference from the baseline's, with 95% intervals. */
function compare(systems: Lists, baseline: string): void {
  const shown = (values: number[]): string => withInterval(estimateMean(values))
  const base = scoresOf(systems.get(baseline)!, at(5, 'f1'))
  const rows = Array.from(systems, ([system, lists]) => {
    const scores = scoresOf(lists, at(5, 'f1'))
    return [system, shown(scores), shown(scores.map((score, i) => score - base[i]!))]
  })
  print(['', 'All F1@5', `Against ${baseline}`], rows)
}

function tabulate(systems: Lists, columns: [string, Column][]): void {
  const mean = (values: number[]): string =>
    values.reduce((sum, value) => sum + value / values.length, 0).toFixed(1)
  const rows = Array.from(systems, ([system, lists]) => [
    system,
    ...columns.map(([, score]) => mean(scoresOf(lists, score))),
  ])
  print(['', ...columns.map(([name]) => name)], rows)
}

function print(header: string[], rows: string[][]): void {
  console.log(`\n${markdownTable(header, rows)}`)
}
