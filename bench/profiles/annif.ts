// Annif, with whichever backend does best on articles held out from the archive.

import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { Article, TaggedArticle } from '../../src/engine/api.ts'
import { matchKey } from '../../src/evaluation/scores.ts'
import { FIELDS } from '../../src/text/article.ts'
import { frequentFirst } from '../../src/text/tally.ts'
import type { Cache } from '../accuracy/cache.ts'
import { meanF1 } from './newsrooms.ts'

const BACKENDS = [
  'tfidf',
  'parabel',
  'bonsai',
  'mllm',
  'mllm+bonsai',
  '3mllm+bonsai',
  'mllm+3bonsai',
]
const HELD_OUT = 120
/** The backends are compared on no more than the archive's last so many, to save time. */
const MOST_COMPARED = 2500

interface Setting {
  python: string
  cached: Cache
  language: string
}

export async function runAnnif(
  setting: Setting,
  archive: TaggedArticle[],
  test: Article[],
): Promise<{ heldOut: [string, number][]; lists: string[][] }> {
  const held = archive.slice(-HELD_OUT)
  const tried = await suggest(setting, BACKENDS, archive.slice(-MOST_COMPARED, -HELD_OUT), held)
  const heldOut = frequentFirst(new Map(BACKENDS.map((name) => [name, meanF1(held, tried[name]!)])))
  const [best] = heldOut[0]!
  return { heldOut, lists: (await suggest(setting, [best], archive, test))[best]! }
}

function suggest(
  { python, cached, language }: Setting,
  backends: string[],
  archive: TaggedArticle[],
  articles: Article[],
): Promise<Record<string, string[][]>> {
  const textOf = (article: Article): string => FIELDS.map((field) => article[field]).join('\n')
  const request = {
    language,
    backends,
    // Spellings that score alike are one subject.
    archive: archive.map((article) => ({
      text: textOf(article),
      tags: article.keyphrases.map(matchKey).filter(Boolean),
    })),
    texts: articles.map(textOf),
  }
  return cached(request, async () => {
    const folder = mkdtempSync(join(tmpdir(), 'annif-'))
    const files = [join(folder, 'request.json'), join(folder, 'reply.json')] as const
    try {
      writeFileSync(files[0], JSON.stringify(request))
      const script = fileURLToPath(new URL('annif_peer.py', import.meta.url))
      execFileSync(python, [script, ...files], { stdio: ['ignore', 2, 2] })
      return JSON.parse(readFileSync(files[1], 'utf8')) as Record<string, string[][]>
    } finally {
      rmSync(folder, { recursive: true })
    }
  })
}
