// `npm run study:attention -- FILE`: runs the attention tests on a pack and prints them as a table.

import { program } from 'commander'
import { createEngine } from '../../src/engine/index.ts'
import { estimateMean } from '../../src/evaluation/bootstrap.ts'
import { readCorpus, type CorpusArticle } from '../../src/training/corpus.ts'
import { seeded } from '../../src/training/random.ts'
import { testAttention, type Findings } from './attention.ts'
import { markdownTable, percent } from '../../src/evaluation/table.ts'

const { models, articles: count } = program
  .name('npm run study:attention --')
  .argument('<file>', 'tagged articles, as JSONL')
  .option('--models <folder>', 'holds the packs')
  .option('--articles <n>', 'reads this many', Number, 300)
  .parse()
  .opts<{ models?: string; articles: number }>()

const articles: CorpusArticle[] = []
for await (const article of readCorpus(program.args[0]!)) {
  if (article.title && article.body && articles.push(article) === count) break
}
const engine = await createEngine({ models })
const random = seeded(1)
const findings: Findings[] = []
for (const [i, article] of articles.entries()) {
  const wrongTitle = articles[(i + (articles.length >> 1)) % articles.length]!.title!
  const { title, lead, body, tags } = article
  const keyphrases = tags?.map(({ text }) => text) ?? article.keyphrases
  findings.push(await testAttention(engine, { title, lead, body, keyphrases }, wrongTitle, random))
}
const rows = Object.keys(findings[0]!).map((name) => [
  name,
  percent(estimateMean(findings.map((each) => each[name]))),
])
console.log(markdownTable(['Test', 'Percent (95% interval)'], rows))
