// The built app, driven as its user would, and timed by its own clock.

import type { Locator, Page } from '@playwright/test'
import type { Article } from '../../src/engine/api.ts'
import { openTab, type Tab } from './browser.ts'
import { writeArticles } from './command.ts'
import { APP_URL } from './site.ts'

declare global {
  interface Window {
    lastInput?: number
  }
}

export const TAGS_SHOWN = '[aria-label="Present keyphrases"][aria-busy="false"] li'

/** Returns once the first visit's downloads are over. */
export async function openApp(): Promise<Tab> {
  const tab = await openTab()
  await tab.page.addInitScript(() => {
    addEventListener('input', ({ timeStamp }) => (window.lastInput = timeStamp), { capture: true })
  })
  await tab.page.goto(`${APP_URL}?backend=wasm`)
  await timeUntil(tab.page, 'output.status', 'ready offline')
  await timeUntil(tab.page, TAGS_SHOWN)
  return tab
}

/** From the last input, or else from the page's load, to the frame that shows this. */
export async function timeUntil(page: Page, selector: string, text = ''): Promise<number> {
  const ms = await page.waitForFunction(
    (wanted) =>
      [...document.querySelectorAll(wanted.selector)].some(({ textContent }) =>
        textContent.includes(wanted.text),
      ) && performance.now() - (window.lastInput ?? 0),
    { selector, text },
  )
  return (await ms.jsonValue()) as number
}

export function textBox(page: Page, name: 'Title' | 'Lead' | 'Article'): Locator {
  return page.getByRole('textbox', { name, exact: true })
}

/** Puts the article in an empty desk, its body last and in one piece, as a paste does. */
export async function paste(page: Page, { title = '', body = '' }: Article): Promise<void> {
  await page.getByRole('button', { name: 'New article', exact: true }).click()
  await textBox(page, 'Title').fill(title)
  await page.waitForFunction(() => !document.querySelector('[aria-busy="true"]'))
  await textBox(page, 'Article').fill(body)
}

export async function batchInPage(page: Page, articles: Article[]): Promise<number> {
  await page.getByRole('navigation').getByRole('link', { name: 'Batch' }).click()
  await page.getByLabel('Drop files here').setInputFiles(writeArticles(articles))
  return timeUntil(page, '[aria-live]', `Stopped: ${articles.length.toLocaleString('en')} of`)
}

export async function learnInPage(page: Page, archive: Article[]): Promise<number> {
  await page.getByRole('navigation').getByRole('link', { name: 'Newsroom' }).click()
  await page.getByLabel('Drop an archive').setInputFiles(writeArticles(archive))
  return timeUntil(page, 'main', 'house tags, from')
}
