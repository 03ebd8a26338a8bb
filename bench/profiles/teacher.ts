// The pack as a profile's teacher. Its ranked lists are kept on disk, so each article is tagged once.

import { createHash } from 'node:crypto'
import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Article, Language } from '../../src/engine/api.ts'
import { runJob } from '../../src/engine/jobs.ts'
import { rankWith, readWith, type Job } from '../../src/engine/pipeline.ts'
import { startRuntime } from '../../src/engine/runtime.ts'
import type { Teacher } from '../../src/profiles/learn.ts'

type Lists = Omit<Awaited<ReturnType<Teacher['rank']>>, 'story'>

export async function cachedTeacher(
  language: Language,
  models: string,
  folder: string,
): Promise<Teacher> {
  const runtime = await startRuntime({ models, backend: 'wasm' })
  const run = <Result>(step: (job: Job) => Promise<Result>, article: Article): Promise<Result> =>
    runJob(runtime, { language, lacksAccents: false }, { article, method: 'auto' }, step)

  mkdirSync(folder, { recursive: true })
  const manifest = readFileSync(join(models, language, 'manifest.json'), 'utf8')
  const path = join(folder, `${digest(manifest)}.lists.tsv`)
  const lines = existsSync(path) ? readFileSync(path, 'utf8').split('\n') : []
  const lists = new Map(lines.map((line) => line.split('\t') as [string, string]))

  return {
    language,
    read: (article) => run(readWith, article),
    async rank(article) {
      const key = digest(JSON.stringify([article.title, article.lead, article.body]))
      const list = lists.get(key)
      if (list) return { story: await run(readWith, article), ...(JSON.parse(list) as Lists) }
      const { story, ...taught } = await run(rankWith, article)
      appendFileSync(path, `${key}\t${JSON.stringify(taught)}\n`)
      return { story, ...taught }
    },
  }
}

function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 16)
}
