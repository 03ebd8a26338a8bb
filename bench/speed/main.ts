// `npm run bench -- --data DIR`: times the library on articles of four lengths, beside YAKE.

import { join } from 'node:path'
import { Option, program } from 'commander'
import { BACKENDS, createEngine, type Article, type Backend } from '../../src/engine/index.ts'
import { readCorpus } from '../../src/training/corpus.ts'
import { markdownTable } from '../../src/evaluation/table.ts'
import { startPeer } from '../peers/peer.ts'

/** Words in an article, and how many articles are timed. */
const SIZES = [
  [50, 40],
  [500, 40],
  [5000, 5],
  [30_000, 2],
] as const
const WARM_UP = 10
const YAKE = { segmented: false, n: 3, window_size: 1, dedup_lim: 0.9 }

const { data, backend } = program
  .requiredOption('--data <folder>', 'the corpora; vi/untagged.jsonl.gz is read')
  .addOption(new Option('--backend <name>').choices(BACKENDS).default('wasm'))
  .parse()
  .opts<{ data: string; backend: Backend }>()

const corpus = readCorpus(join(data, 'vi/untagged.jsonl.gz'))

/** Unread articles end to end, cut to length, so that no cache has met the text. */
async function nextArticle(words: number): Promise<Article> {
  let [title, body] = ['', [] as string[]]
  while (body.length < words) {
    const { value } = (await corpus.next()) as { value: Article }
    title ||= value.title ?? ''
    body = body.concat(value.body?.split(' ') ?? [])
  }
  return { title, body: body.slice(0, words).join(' ') }
}

const engine = await createEngine({ backend })
const yake = startPeer('yake')
const systems: Record<string, (article: Article) => Promise<unknown>> = {
  '`auto`': (article) => engine.analyze(article),
  '`auto` with attention': (article) => engine.inspect(article),
  '`tfidf`': (article) => engine.analyze(article, { method: 'tfidf' }),
  YAKE: (article) => yake.extract({ language: 'vi', settings: YAKE, articles: [article], top: 10 }),
}

/** The median, then the slowest but for one in twenty. */
async function time(
  run: (article: Article) => Promise<unknown>,
  articles: Article[],
): Promise<string> {
  const times: number[] = []
  for (const article of articles) {
    const start = performance.now()
    await run(article)
    times.push(performance.now() - start)
  }
  times.sort((a, b) => a - b)
  const [median, high] = [0.5, 0.95].map((share) =>
    times[Math.ceil(share * times.length) - 1]!.toFixed(0),
  )
  return `${median} (${high})`
}

const rows: string[][] = []
for (const [words, count] of [[500, WARM_UP], ...SIZES]) {
  const articles: Article[] = []
  while (articles.length < count) articles.push(await nextArticle(words))
  const row = [words.toLocaleString('en')]
  for (const run of Object.values(systems)) row.push(await time(run, articles))
  rows.push(row)
}
console.log(`Milliseconds on ${engine.backend}: median (95th percentile)\n`)
console.log(markdownTable(['Words', ...Object.keys(systems)], rows.slice(1)))
await Promise.all([engine.dispose(), yake.dispose(), corpus.return(undefined)])
