// What the extractors' benchmarks share: their options, the Chinese models, and Python's jieba.

import { execFileSync } from 'node:child_process'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { program } from 'commander'
import { extractWith, type ExtractionJob } from '../../src/engine/extraction.ts'
import { loadExtractors } from '../../src/extractors/file.ts'
import { activateBackend } from '../../src/nn/backends/backend.ts'
import type { Story } from '../../src/ranking/candidate.ts'
import { spellPresent } from '../../src/ranking/spelling.ts'
import { FIELDS, type Article } from '../../src/text/article.ts'
import { openTagger } from '../../src/training/extractors/stories.ts'

export const METHODS = ['tfidf', 'textrank', 'title-rank', 'ksel', 'gksel', 'auto'] as const

export const options = program
  .requiredOption('--data <folder>', 'holds zh/')
  .option('--run <folder>', 'holds the Chinese extractors.bin', 'runs/zh')
  .option('--set <name>', 'the articles to run on', 'zh/test')
  .option('--python <path>', 'a Python that has requirements.txt installed', 'python3')
  .parse()
  .opts<Record<'data' | 'run' | 'set' | 'python', string>>()

await activateBackend('wasm')
export const tag = await openTagger('zh', options.run)
export const extractors = loadExtractors(await readFile(join(options.run, 'extractors.bin')))

/** The best ten, as the engine would show them. */
export async function phrasesOf(story: Story, method: ExtractionJob['method']): Promise<string[]> {
  const { phrases } = await extractWith(extractors, story, { language: 'zh', method })
  return phrases.map(({ ranges }) => spellPresent(story, ranges))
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
