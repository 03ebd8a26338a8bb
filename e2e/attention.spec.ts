import { SAMPLES } from '../src/app/samples/samples.ts'
import { COFFEE, expect, expectAccessible, test } from './fixtures.ts'

test.beforeEach(({ desk }) => desk.open())

test('zooms from 5,000 words to the model’s tokens and back, by keyboard', async ({
  page,
  desk,
}) => {
  const rows = (level: string) => page.getByRole('list', { name: level }).getByRole('button')
  const readings = page.locator('.map-readings')
  await desk.write({ ...COFFEE, body: `${`${COFFEE.body}\n`.repeat(70)}Sầu riêng` })
  await page.getByRole('link', { name: 'See the whole story' }).click()
  await expect(rows('Passages').last()).toBeInViewport()
  await expectAccessible(page)

  await rows('Passages').first().focus()
  for (const key of ['End', 'Enter', 'End', 'Enter']) await page.keyboard.press(key)
  await expect(page.getByText(/^Sentence (\d+) of \1$/)).toBeVisible()
  await expect(readings.locator('blockquote')).toHaveText('Sầu riêng')
  for (const key of ['Enter', 'End']) await page.keyboard.press(key)
  await expect(rows('Tokens')).toHaveCount(2)
  await expect(rows('Tokens').last()).toBeFocused()

  // One token's attention over the whole title adds up to 1.
  const titleTokens = COFFEE.title.split(/ |(?=,)/)
  for (const _ of titleTokens) await page.keyboard.press('ArrowLeft')
  let sum = 0
  for (const token of titleTokens) {
    await expect(readings).toContainText(`“riêng” attends to “${token}”`)
    sum += Number(await readings.locator('dd').first().textContent())
    await page.keyboard.press('ArrowRight')
  }
  expect(sum).toBeCloseTo(1, 1)

  for (const _ of Array(3)) await page.keyboard.press('Escape')
  await expect(rows('Passages').last()).toBeFocused()
})

test('shows the model at work on Chinese without a title, with the desk on TF-IDF', async ({
  page,
  desk,
}) => {
  await desk.openSample(SAMPLES.find(({ language }) => language === 'zh')!.article.title)
  await desk.title.fill('')
  await desk.method.selectOption('TF-IDF')
  await expect(page.getByRole('img', { name: 'count times its rarity' })).toContainText('×')
  await desk.goTo('How it works')
  await expect(page.getByRole('heading', { level: 3 })).toHaveCount(5)
  await desk.goTo('Attention')
  await expect(page.getByText('the opening sentence stands in')).toBeVisible()
  await expect(desk.heatmap).toContainText('云南')
})

test('saves figures with whole words, a caption and a key, and without the pointer', async ({
  desk,
}) => {
  await desk.write({
    title: 'Environmental telecommunications review begins',
    body: 'The environmental review of telecommunications masts begins today. It will take a year.',
  })
  const heatmap = String(await desk.save('Save this figure as SVG'))
  await desk.goTo('Attention')
  const map = String(await desk.save('Save this figure as SVG'))
  for (const svg of [heatmap, map]) {
    for (const text of ['>Environmental<', '>telecommunications<', 'Headline → story', 'picks out'])
      expect(svg).toContain(text)
    expect(svg).not.toMatch(/pointer|pointed|\S…/)
  }
})

test('keeps each story’s second headline and published tags to itself', async ({ page, desk }) => {
  const other = page.getByRole('textbox', { name: 'Other headline' })
  const published = page.getByRole('textbox', { name: 'Published tags' })
  await desk.goTo('Compare')
  await other.fill('Lãi suất giảm')
  await published.fill('vàng')
  await desk.goTo('Desk')
  await desk.write(COFFEE)
  await desk.goTo('Compare')
  await expect(other).toHaveValue('')
  await expect(published).toHaveValue('')
  await expect(page.getByText('Write a second headline')).toBeVisible()
  await expect(page.getByRole('list', { name: 'Keylens' })).toBeVisible()
  await expect(page.getByRole('list', { name: 'Tags with the other headline' })).toHaveCount(0)
})
