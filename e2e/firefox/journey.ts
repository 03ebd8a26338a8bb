// Playwright needs a Firefox of its own making, so Puppeteer drives this one, over WebDriver BiDi.

import { launch, type Browser } from 'puppeteer-core'
import { COFFEE, expect, test } from '../fixtures.ts'

let firefox: Browser
test.beforeAll(async () => {
  const executablePath = process.env.FIREFOX_PATH ?? '/usr/bin/firefox-esr'
  const defaultViewport = { width: 1440, height: 900 }
  firefox = await launch({ browser: 'firefox', executablePath, defaultViewport, timeout: 120_000 })
})
test.afterAll(() => firefox.close())

test('tags, explains, compares and takes a batch in Firefox, offline', async ({ host }) => {
  const page = await firefox.newPage()
  const errors: unknown[] = []
  page.on('pageerror', (error) => errors.push(error))
  const textsOf = (selector: string) =>
    page.$$eval(selector, (elements) => elements.map(({ textContent }) => textContent))
  const shows = (selector: string, text: RegExp) =>
    expect.poll(async () => (await textsOf(selector)).join('\n')).toMatch(text)
  const click = (selector: string) => page.locator(selector).click()

  await page.goto(`${host.url}?ui=en`)
  await shows('.status', /ready offline/)
  await host.stop()
  await page.reload()

  await click('button::-p-text(New article)')
  await page.type('[aria-label="Title"]', COFFEE.title)
  await page.focus('[aria-label="Article"]')
  await page.evaluate((text) => document.execCommand('insertText', false, text), COFFEE.body)
  await shows('.field.body mark.tag', /cà phê/i)
  await shows('[aria-label="Present keyphrases"][aria-busy="false"]', /cà phê/i)
  const [best] = await textsOf('.suggestions .phrase > span')
  await click('.suggestions input')
  await page.type('[aria-label="Add a tag"]', 'hồ tiêu\n')
  await expect.poll(() => textsOf('.chip-text')).toEqual([best, 'hồ tiêu'])
  await page.reload()
  await expect.poll(() => textsOf('.chip-text')).toEqual([best, 'hồ tiêu'])
  await click('.suggestions .phrase')
  await shows('#why', /Its score is/)

  await click('nav [href="#attention"]')
  await shows('.explorer svg', /Đắk Lắk/)
  await click('[aria-label="Sentences"] button')
  await shows('.map-controls', /Sentence 1 of 4/)

  await click('nav [href="#compare"]')
  await page.locator('[aria-label="Other headline"]').fill('Hạn hán kéo dài tại Brazil')
  await shows('[aria-label="Tags with the other headline"]', /new|▲|▼/)

  await click('nav [href="#batch"]')
  const chooser = await page.waitForSelector('input[type="file"]')
  await chooser!.uploadFile('src/formats/fixtures/articles.xlsx')
  await shows('main', /Stopped: (\d+) of \1 tagged/)
  expect(errors).toEqual([])
})
