// One of Keylens's methods, through the public engine and the packs as they ship.

import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { createEngine, worthShowing } from '../../src/engine/index.ts'
import type { Article, Keyphrase, Language, Method } from '../../src/engine/index.ts'
import { manifestSchema } from '../../src/engine/manifest.ts'
import type { Cache } from './cache.ts'
import { TOP, withoutTags, type Predictions, type System } from './system.ts'

export async function keylens(method: Method, models: string, cached: Cache): Promise<System> {
  const engine = await createEngine({ models })

  async function analyzeAll(articles: Article[], language: Language): Promise<Keyphrase[][]> {
    const lists: Keyphrase[][] = []
    for (const article of articles) {
      const { keyphrases, notice } = await engine.analyze(article, { language, method, top: TOP })
      if (notice) throw new Error(`No model read the "${language}" articles: ${notice}.`)
      lists.push(keyphrases)
    }
    return lists
  }

  return {
    async predict(tagged, { language }): Promise<Predictions> {
      const articles = tagged.map(withoutTags)
      const inputs = [await checksums(join(models, language)), articles, TOP]
      const lists = await cached(inputs, () => analyzeAll(articles, language))
      return {
        ranked: lists.map((list) => list.map(({ text }) => text)),
        shown: lists.map((list) => worthShowing(list)),
      }
    },
    dispose: () => engine.dispose(),
  }
}

async function checksums(pack: string): Promise<string[]> {
  const json: unknown = JSON.parse(await readFile(join(pack, 'manifest.json'), 'utf8'))
  return Object.values(manifestSchema.parse(json).files).map(({ sha256 }) => sha256)
}
