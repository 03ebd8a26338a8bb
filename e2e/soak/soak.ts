import type { Page } from '@playwright/test'
import { phraseIdentity } from '../../src/text/phrases.ts'
import { deskOf, expect, jsonl, test } from '../fixtures.ts'
import { variedArticles } from './articles.ts'

const ROUNDS = 10
/** The first rounds load the packs, compile the code and grow the wasm heap to its working size. */
const WARM_UP_ROUNDS = 3
const MOST_GROWTH_MB = 2

// Only an isolated page may measure its memory, which takes in its workers and their wasm heaps.
test.use({
  hostHeaders: {
    'Cross-Origin-Opener-Policy': 'same-origin',
    'Cross-Origin-Embedder-Policy': 'require-corp',
  },
})
test.beforeEach(({ desk, host }) => desk.open(host.url))

async function expectFlatMemory(page: Page, round: (seed: number) => Promise<void>) {
  const megabytes: number[] = []
  for (let seed = 0; seed < ROUNDS; seed++) {
    await round(seed)
    const { bytes } = await page.evaluate(() => performance.measureUserAgentSpecificMemory())
    megabytes.push(bytes / 1e6)
    console.log(`Round ${seed + 1}: ${megabytes.at(-1).toFixed(1)} MB`)
  }
  expect(megabytes.at(-1) - megabytes[WARM_UP_ROUNDS - 1]).toBeLessThan(MOST_GROWTH_MB)
}

async function tagInBatch(page: Page, articles: object[]) {
  const desk = deskOf(page)
  await desk.goTo('Batch')
  await page.getByLabel('Drop files here').setInputFiles(jsonl(articles))
  // Polled slowly, so that the waiting takes no time from the work.
  await page.waitForFunction(() => document.body.textContent.includes('Stopped: '), undefined, {
    polling: 1000,
  })
  const rows = await desk.exportBatch()
  await desk.button('Clear').click()
  expect(rows.map(({ title, body, error }) => error ?? { title, body })).toEqual(articles)
  return rows
}

test('5,000 articles each get their own tags, in flat memory', async ({ page }) => {
  await expectFlatMemory(page, async (seed) => {
    const rows = await tagInBatch(page, variedArticles(500, seed))
    const misplaced = rows.flatMap((row) =>
      row.keyphrases.filter(
        ({ text, kind, spans }) =>
          kind === 'present' &&
          !spans.some(
            ({ field, start, end }) =>
              phraseIdentity(row[field].slice(start, end)) === phraseIdentity(text),
          ),
      ),
    )
    expect(misplaced).toEqual([])
  })
})

test('500 rapid edits never show another text’s tags as final, in flat memory', async ({
  page,
  desk,
}) => {
  const shown = new Map<string, string[]>()
  const conflicts: string[] = []
  await page.exposeFunction('record', (article: string, phrases: string[]) => {
    if (String(shown.get(article) ?? phrases) !== String(phrases)) conflicts.push(article)
    shown.set(article, phrases)
  })
  await desk.write(variedArticles(4, ROUNDS)[0])
  await page.evaluate(() => {
    const text = (field) => document.querySelector(`.field.${field} textarea`)?.value
    const best = '.suggestions li:not(.runner-up) .phrase > span'
    new MutationObserver(() => {
      if (document.querySelector('.suggestions ul')?.ariaBusy !== 'false') return
      const phrases = [...document.querySelectorAll(best)].map((phrase) => phrase.textContent)
      record(JSON.stringify({ title: text('title'), body: text('body').trim() }), phrases)
    }).observe(document.body, { subtree: true, childList: true, attributes: true })
  })

  await expectFlatMemory(page, async (seed) => {
    for (const { title, body } of variedArticles(13, seed).slice(0, 10)) {
      const edits = [
        () => desk.title.fill(title),
        () => desk.body.fill(body),
        () => page.keyboard.press('Backspace'),
        () => page.keyboard.insertText(` ${title.slice(0, 6)}`),
        () => page.keyboard.press('s'),
      ]
      for (const [i, edit] of edits.entries()) {
        await edit()
        // From within the pause before an analysis to well into it.
        await page.waitForTimeout(((seed + i) % edits.length) * 30)
      }
      if (seed % 2 === 0) await desk.settled()
    }
    await desk.settled()
  })

  expect(conflicts).toEqual([])
  expect(shown.size).toBeGreaterThan(50)
  console.log(`${shown.size} results were shown as final`)
  const rows = await tagInBatch(
    page,
    [...shown.keys()].map((article) => JSON.parse(article)),
  )
  expect([...shown.values()].map((phrases) => phrases.toSorted())).toEqual(
    rows.map(({ keyphrases }) => keyphrases.map(({ text }) => text).toSorted()),
  )
})
