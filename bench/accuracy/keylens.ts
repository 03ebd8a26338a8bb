// One of Keylens's methods, through the public engine and the packs as they ship.

import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { createEngine } from '../../src/engine/index.ts'
import type { Article, Inspection, Language, Method } from '../../src/engine/index.ts'
import { manifestSchema } from '../../src/engine/manifest.ts'
import { defaultList } from '../../src/evaluation/desk.ts'
import type { Cache } from './cache.ts'
import { TOP, withoutTags, type Predictions, type System } from './system.ts'

type Listed = Pick<Inspection, 'keyphrases' | 'sections' | 'recommended'>

export async function keylens(method: Method, models: string, cached: Cache): Promise<System> {
  const engine = await createEngine({ models })

  async function analyzeAll(articles: Article[], language: Language): Promise<Listed[]> {
    const lists: Listed[] = []
    for (const article of articles) {
      const found = await engine.inspect(article, { language, method, top: TOP })
      const { keyphrases, sections, recommended, notice } = found
      if (notice) throw new Error(`No model read the "${language}" articles: ${notice}.`)
      lists.push({ keyphrases, sections, recommended })
    }
    return lists
  }

  return {
    async predict(tagged, { language }): Promise<Predictions> {
      const articles = tagged.map(withoutTags)
      const inputs = [await checksums(join(models, language)), articles, TOP]
      const lists = await cached(inputs, () => analyzeAll(articles, language))
      return {
        ranked: lists.map(({ keyphrases }) => keyphrases.map(({ text }) => text)),
        shown: lists.map(defaultList),
      }
    },
    dispose: () => engine.dispose(),
  }
}

export async function checksums(pack: string): Promise<string[]> {
  const json: unknown = JSON.parse(await readFile(join(pack, 'manifest.json'), 'utf8'))
  return Object.values(manifestSchema.parse(json).files).map(({ sha256 }) => sha256)
}
