// What a visit costs before its first result.

import { readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import type { Page } from '@playwright/test'
import type { KeyBertHost } from '../../peers/browser/keybert.worker.ts'
import { openApp, paste, TAGS_SHOWN, timeUntil } from '../app.ts'
import { openSupply, TYPICAL } from '../articles.ts'
import { openWorker } from '../browser.ts'
import { figure, medianAndP95, printTable, speedUp } from '../figures.ts'
import { repeats } from '../options.ts'

const LOADS = 3

export async function loading(): Promise<void> {
  const article = (await openSupply())(1, TYPICAL)[0]!
  const { page } = await openApp()
  await paste(page, article)
  await timeUntil(page, TAGS_SHOWN)
  const keyBert = await openWorker<KeyBertHost>('keybert')
  await keyBert.call('extract', article, 2)

  const [ours, theirs]: [number[], number[]] = [[], []]
  while (ours.length < repeats(LOADS)) {
    await comeBackTo(page) // which restores the draft
    ours.push(await timeUntil(page, TAGS_SHOWN))
    await comeBackTo(keyBert.page)
    await keyBert.call('extract', article, 2)
    theirs.push(await keyBert.page.evaluate(() => performance.now()))
  }
  printTable(
    `From a cached load to the phrases of ${TYPICAL} words, on wasm`,
    ['The app, ms', 'KeyBERT, repeated phrases, ms', 'Speed-up'],
    [[medianAndP95(ours), medianAndP95(theirs), speedUp(ours, theirs)]],
    `Median (p95) of ${ours.length} loads. First paint needs ${figure(firstPaintBytes() / 1000)} KB of gzipped script.`,
  )
}

async function comeBackTo(page: Page): Promise<void> {
  const url = page.url()
  await page.goto('about:blank')
  await page.goto(url, { waitUntil: 'domcontentloaded' })
}

/** The entry and all that it imports statically, which Vite lists in the page to be preloaded. */
function firstPaintBytes(): number {
  const scripts = readFileSync('dist/app/index.html', 'utf8').match(/assets\/[^"]+\.js/g)!
  return scripts.reduce((sum, path) => sum + gzipSync(readFileSync(`dist/app/${path}`)).length, 0)
}
