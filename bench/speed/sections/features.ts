// Every feature, through the page, the library and the command line.

import { rmSync } from 'node:fs'
import type { Page } from '@playwright/test'
import {
  LANGUAGES,
  METHODS,
  type Article,
  type Method,
  type TaggedArticle,
} from '../../../src/engine/api.ts'
import { hasPart } from '../../../src/engine/parts.ts'
import { readSet } from '../../accuracy/sets.ts'
import { batchInPage, learnInPage, openApp, paste, TAGS_SHOWN, timeUntil } from '../app.ts'
import { openSupply, TYPICAL, type Supply } from '../articles.ts'
import { KEYLENS, SCRATCH, timeCommand } from '../command.ts'
import { figure, median, printTable } from '../figures.ts'
import { openEngine, type EngineTab } from '../keylens.ts'
import { options, repeats } from '../options.ts'

const RUNS = 3
const FILE_ARTICLES = 100

interface Surfaces {
  page: Page
  library: EngineTab
}
type Timer = (article: Article) => Promise<number>

export async function features(): Promise<void> {
  const surfaces = { page: (await openApp()).page, library: await openEngine('wasm') }
  const rows: [string, number[]][] = []
  for (const language of LANGUAGES) {
    const supply = await openSupply(language)
    for (const method of METHODS) {
      rows.push([`\`${method}\`, ${language}`, await tag(surfaces, supply, method)])
    }
    await surfaces.page.getByRole('combobox', { name: 'Method' }).selectOption('auto')
    if (hasPart(language, 'summarizer')) {
      rows.push([`Summarise, ${language}`, await summarize(surfaces, supply)])
    }
  }
  const count = repeats(FILE_ARTICLES)
  const archive = (await readSet(options.data, 'vi/dev')).slice(0, count)
  rows.push([`Batch of ${count}, vi`, await batch(surfaces, (await openSupply())(count, TYPICAL))])
  rows.push([`Learn from ${count}, vi`, await learn(surfaces, archive)])
  printTable(
    'Every feature, on wasm',
    ['Feature', 'Page, ms', 'Library, ms', 'Command line, ms'],
    rows.map(([name, times]) => [name, ...times.map(figure)]),
  )
}

/** The median, after one run that loads the models. */
async function warm(supply: Supply, timer: Timer): Promise<number> {
  const times: number[] = []
  for (const article of supply(1 + repeats(RUNS), TYPICAL)) times.push(await timer(article))
  return median(times.slice(1))
}

async function tag({ page, library }: Surfaces, supply: Supply, method: Method): Promise<number[]> {
  await page.getByRole('combobox', { name: 'Method' }).selectOption(method)
  return [
    await warm(supply, (article) => paste(page, article).then(() => timeUntil(page, TAGS_SHOWN))),
    await warm(supply, async (article) => (await library.call('analyze', article, { method })).ms),
    await timeCommand([...KEYLENS, 'tag', '--method', method], supply(1, TYPICAL)),
  ]
}

async function summarize({ page, library }: Surfaces, supply: Supply): Promise<number[]> {
  return [
    await warm(supply, async ({ body = '' }) => {
      await paste(page, { body: body.replaceAll('\n', '') }) // or its first line might become the title
      return timeUntil(page, '.suggested-headline, .withheld-headline')
    }),
    await warm(supply, ({ body = '' }) => library.call('summarize', body)),
    await timeCommand([...KEYLENS, 'summarize'], supply(1, TYPICAL)),
  ]
}

async function batch({ page, library }: Surfaces, articles: Article[]): Promise<number[]> {
  return [
    await batchInPage(page, articles),
    (await library.call('batch', articles)).ms,
    await timeCommand([...KEYLENS, 'tag', '--format', 'jsonl'], articles),
  ]
}

async function learn({ page, library }: Surfaces, archive: TaggedArticle[]): Promise<number[]> {
  const profile = `${SCRATCH}/profile.keylens`
  rmSync(profile, { force: true })
  return [
    await learnInPage(page, archive),
    await library.call('learn', archive),
    await timeCommand([...KEYLENS, 'learn', '--out', profile], archive),
  ]
}
