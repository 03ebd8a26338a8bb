// What the extractors' benchmarks share: their options, the engine, and Python's jieba.

import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { program } from 'commander'
import { createEngine, type Article, type Method } from '../../src/engine/index.ts'
import { FIELDS } from '../../src/text/article.ts'

export const METHODS = ['tfidf', 'textrank', 'title-rank', 'ksel', 'gksel', 'auto'] as const

export const options = program
  .requiredOption('--data <folder>', 'holds zh/')
  .option('--set <name>', 'the articles to run on', 'zh/test')
  .option('--python <path>', 'a Python that has requirements.txt installed', 'python3')
  .parse()
  .opts<Record<'data' | 'set' | 'python', string>>()

const engine = await createEngine({ backend: 'wasm' })

/** The best ten that the article holds. */
export async function phrasesOf({ title, lead, body }: Article, method: Method): Promise<string[]> {
  const { keyphrases } = await engine.analyze(
    { title, lead, body },
    { language: 'zh', method, top: 10 },
  )
  return keyphrases.filter(({ kind }) => kind === 'present').map(({ text }) => text)
}

export function runJieba(
  method: 'tfidf' | 'textrank',
  articles: readonly Article[],
): { phrases: string[][]; seconds: number } {
  const script = fileURLToPath(new URL('jieba_peer.py', import.meta.url))
  const texts = articles.map((article) => FIELDS.map((field) => article[field] ?? '').join('\n'))
  const reply = execFileSync(options.python, [script, method], {
    input: JSON.stringify(texts),
    encoding: 'utf8',
    env: { ...process.env, PYTHONUTF8: '1' },
  })
  return JSON.parse(reply) as ReturnType<typeof runJieba>
}
