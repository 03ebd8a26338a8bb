import type { Article } from '../src/engine/api.ts'
import { FERRY } from '../src/engine/fixtures/articles.ts'
import { checkInput } from '../src/engine/fixtures/check-input.ts'
import { INPUTS } from '../src/engine/fixtures/inputs.ts'
import { FIELDS } from '../src/text/article.ts'
import { expect, test } from './fixtures.ts'

const NOTICES = { 'no-model': 'no model for this language', 'no-accents': 'without accents' }

test.beforeEach(({ desk }) => desk.open())

test('tags text as people really bring it', async ({ page, desk }) => {
  test.slow()
  async function analyze(given: Article) {
    // A text box turns CRLF into LF, and the spans count in what it holds.
    const article: Article = {}
    for (const field of FIELDS) await desk[field].fill(given[field] ?? '')
    for (const field of FIELDS) article[field] = await desk[field].inputValue()
    await desk.settled()
    if (await page.getByText('its tags appear here').isVisible()) return { keyphrases: [] }
    const shown = await page.getByRole('main').innerText()
    const [notice] = Object.entries(NOTICES).find(([, words]) => shown.includes(words)) ?? []
    return { ...JSON.parse(String(await desk.save('Export', 'JSON'))), article, notice }
  }
  for (const input of INPUTS) await test.step(input.name, () => checkInput(input, analyze))
})

test('keeps the paragraphs of rich text, and neither fetches nor runs any of it', async ({
  page,
  context,
  desk,
}) => {
  const fetched: string[] = []
  context.on('request', (request) => fetched.push(request.url()))
  await context.grantPermissions(['clipboard-read', 'clipboard-write'])
  const paragraphs = FERRY.body.split('\n')
  const html = `<h1>${FERRY.title}</h1><img src="/pasted.png" onerror="document.title = 'ran'">
    <p><b>${paragraphs.join('</b></p><p><b>')}</b></p>`
  await page.evaluate((forms) => navigator.clipboard.write([new ClipboardItem(forms)]), {
    'text/html': html,
    'text/plain': [FERRY.title, ...paragraphs].join('\r\n\r\n'),
  })
  await desk.body.selectText()
  await page.keyboard.press('ControlOrMeta+V')

  await expect(desk.title).toHaveValue(FERRY.title)
  await expect(desk.body).toHaveValue(paragraphs.join('\n\n'))
  await expect(desk.present).toContainText(/ferry|strike|orkney/i)
  expect(fetched.filter((url) => url.includes('pasted'))).toEqual([])
  await expect(page).not.toHaveTitle('ran')
})

test('keeps markup in a title as text in a saved figure', async ({ page, desk }) => {
  await desk.write({ ...FERRY, title: '<script> "Ferry" & strike </script>' })
  const svg = String(await desk.save(desk.button('Save this figure as SVG').first()))
  const parsed = await page.evaluate((source) => {
    const { documentElement: root } = new DOMParser().parseFromString(source, 'image/svg+xml')
    return { text: root.textContent, faults: root.querySelectorAll('script, parsererror').length }
  }, svg)
  expect(parsed).toEqual({ text: expect.stringMatching(/<\s*script\s*>/), faults: 0 })
})
