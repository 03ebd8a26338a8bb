// Three newsrooms: the archive that a system learns from, and the articles that it is scored on.

import { createReadStream } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { createGunzip } from 'node:zlib'
import type { Language, TaggedArticle } from '../../src/engine/api.ts'
import { overlap } from '../../src/evaluation/scores.ts'
import { total } from '../../src/sources/scale.ts'

interface Newsroom {
  language: Language
  archive: string
  test: string
  /** Where the archive is only part of its file. */
  pick?: (rows: Row[]) => Row[]
}

type Row = Required<TaggedArticle> & { publisher: string; date: string }

export const NEWSROOMS: Record<string, Newsroom> = {
  vietstock: { language: 'vi', archive: 'vi/finance-archive', test: 'vi/finance-test' },
  '24h': { language: 'vi', archive: 'vi/newsroom-archive', test: 'vi/newsroom-test' },
  guardian: {
    language: 'en',
    archive: 'en/train',
    test: 'en/test',
    pick: (rows) =>
      rows
        .filter(({ publisher }) => /guardian/i.test(publisher))
        .sort((a, b) => a.date.localeCompare(b.date))
        .slice(-10_000),
  },
}

export async function readArchive(data: string, { archive, pick }: Newsroom): Promise<Row[]> {
  const rows = await readRows(data, archive)
  return pick?.(rows) ?? rows
}

export async function readRows(data: string, name: string): Promise<Row[]> {
  const input = createReadStream(join(data, `${name}.jsonl.gz`)).pipe(createGunzip())
  const rows: Row[] = []
  for await (const line of createInterface({ input })) rows.push(JSON.parse(line) as Row)
  return rows.filter(({ keyphrases }) => keyphrases.length > 0)
}

/** All F1@5, from 0 to 100. */
export function meanF1(articles: TaggedArticle[], lists: string[][]): number {
  const scores = articles.map(({ keyphrases }, i) => overlap(lists[i]!, keyphrases, 5)?.f1 ?? 0)
  return (100 * total(scores, Number)) / scores.length
}
