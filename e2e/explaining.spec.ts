import { METHODS } from '../src/engine/api.ts'
import { COFFEE, expect, expectAccessible, test } from './fixtures.ts'

test.beforeEach(async ({ desk }) => {
  await desk.open()
  await desk.write(COFFEE)
})

test('links the heatmap of 5,000 words to the text both ways, with exact values', async ({
  page,
  desk,
}) => {
  await desk.body.fill(`${`${COFFEE.body.replaceAll('\n\n', ' ')} `.repeat(70)}Sầu riêng`)
  await desk.settled()
  const slider = page.getByRole('slider')
  const pointed = page.locator('mark.pointed')
  const readings = page.locator('.heatmap .readings')

  await slider.press('End')
  await expect(slider).toHaveAttribute('aria-valuetext', /^“riêng” attends to “.+”: \d/)
  await expect(pointed).toHaveText('riêng')
  await expect(pointed).toBeInViewport()
  await expect(desk.heatmap).toBeInViewport()

  await desk.heatmap.getByText('Sầu').hover()
  await expect(readings).toContainText('“Sầu” attends')
  await expect(pointed).toHaveText('Sầu')

  await desk.title.hover({ position: { x: 12, y: 16 } })
  await expect(readings).toContainText('“Giá” attends')
  await expect(page.getByText(/^Tokens 1–/)).toBeVisible()

  // One token's attention over the whole title adds up to 1.
  await slider.focus()
  const seen = COFFEE.title.split(/ |(?=,)/)
  for (const _ of seen) await slider.press('ArrowLeft')
  let sum = 0
  for (const titleWord of seen) {
    await expect(readings).toContainText(`attends to “${titleWord}”`)
    sum += Number(await readings.locator('dd').first().textContent())
    await slider.press('ArrowRight')
  }
  expect(sum).toBeCloseTo(1, 1)
})

test('paints both attention directions and the tagger’s labels on the article', async ({
  page,
}) => {
  const paint = () =>
    page.locator('mark.heat').evaluateAll((marks) => marks.map((mark) => mark.outerHTML))
  await page.getByRole('radio', { name: 'Headline’s focus' }).check()
  const fromTitle = await paint()
  await page.getByRole('radio', { name: 'Word by word' }).check()
  await page.getByRole('radio', { name: 'phê', exact: true }).check()
  const toCoffee = await paint()
  await page.getByRole('radio', { name: 'Lắk', exact: true }).check()
  expect(fromTitle).not.toEqual([])
  expect(toCoffee).not.toEqual(fromTitle)
  expect(await paint()).not.toEqual(toCoffee)
  await expectAccessible(page)

  await page.getByRole('radio', { name: 'Grammar' }).check()
  await expect(page.locator('mark', { hasText: /^Brazil$/ })).toHaveAttribute('data-label', /LOC/)
  await expect(page.locator('mark', { hasText: /^doanh nghiệp$/ })).toHaveAttribute(
    'data-label',
    'N',
  )
  await expect(page.getByRole('table', { name: 'Parts of speech' })).toContainText('noun')
  await expectAccessible(page)
})

test('tells the story of a phrase, and saves its figures', async ({ page, desk }) => {
  await desk.showMore()
  const why = page.getByRole('region', { name: 'Why' })
  await desk.absent.getByTitle('Why this tag?').first().click()
  await expect(why).toContainText(/It is not in the article\. \w.+\. Its score/)

  await desk.present.getByTitle('Why this tag?').first().click()
  await expect(why).toContainText('The generator wrote it.')
  await expect(why).toContainText(/was mostly (copied|generated).+It drew on “/)
  await expect(page.locator('mark.heat').first()).toBeAttached()
  await why.getByRole('radio', { name: '(end)' }).check()
  await expect(why).toContainText('Here it ended the phrase.')
  await expect(why.getByRole('img', { name: 'Tree of the beam’s alternatives' })).toBeVisible()
  await expectAccessible(page)

  const svg = await desk.save(desk.button('Save this figure as SVG').first())
  expect(String(svg)).toMatch(/^<svg xmlns=.+Copy gate/)
  const png = await desk.save(desk.button('Save this figure as PNG').last())
  expect(png.toString('latin1', 1, 4)).toBe('PNG')
  expect(png.length).toBeGreaterThan(10_000)
})

test('compares headlines and methods, and scores published tags', async ({ page, desk }) => {
  const phrases = await desk.bestPhrases()
  await desk.goTo('Compare')
  await page.getByRole('textbox', { name: 'Other headline' }).fill('Hạn hán kéo dài tại Brazil')
  await expect(page.getByRole('list', { name: 'Tags with the other headline' })).toContainText(
    /new|▲|▼/,
  )
  await expect(page.getByRole('img', { name: 'attention moves most' })).toContainText('→')

  await expect(page.getByRole('region').getByRole('list')).toHaveCount(METHODS.length)
  await page
    .getByRole('textbox', { name: 'Published tags' })
    .fill(`${phrases[0]!.toUpperCase()}; tên lửa`)
  const own = page.getByRole('region', { name: 'Keylens' })
  await expect(own.getByText('hit')).toHaveCount(1)
  const percent = (share: number) => `${Math.round(100 * share)}%`
  await expect(own.locator('dd')).toHaveText(
    [1 / phrases.length, 0.5, 2 / (phrases.length + 2)].map(percent),
  )
  await expectAccessible(page)

  await desk.button('Use this headline').click()
  await desk.goTo('Desk')
  await expect(desk.title).toHaveValue('Hạn hán kéo dài tại Brazil')
})

test('follows the user’s own article through the model', async ({ page, desk }) => {
  await desk.goTo('How it works')
  await expect(page.getByRole('heading', { level: 3 })).toHaveCount(5)
  await expect(page.getByRole('table')).toContainText('Đắk')
  await expect(page.getByRole('img', { name: 'two encoders' })).toContainText('phê')
  await expect(page.getByRole('img', { name: 'Heatmap' })).toContainText('Lắk')
  await expect(page.getByRole('img', { name: 'copy gate' })).toContainText('%')
  await expectAccessible(page)
})
