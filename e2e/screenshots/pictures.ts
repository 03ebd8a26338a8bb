import { SAMPLES } from '../../src/app/samples/samples.ts'
import { expect, test } from '../fixtures.ts'

test('pictures for the docs', async ({ page, desk }) => {
  async function take(name: string) {
    await page.mouse.move(0, 0)
    await page.evaluate(() => {
      ;(document.activeElement as HTMLElement).blur()
      scrollTo(0, 0)
    })
    await page.screenshot({ path: `docs/images/${name}.png`, fullPage: name === 'compare' })
  }

  await desk.open()
  await expect(desk.status).toContainText('ready offline')
  for (const checkbox of (await desk.present.getByRole('checkbox').all()).slice(0, 2))
    await checkbox.check()
  await take('desk')

  await desk.goTo('Attention')
  await expect(page.getByRole('list', { name: 'Sentences' })).toBeVisible()
  await take('attention')

  await desk.goTo('Compare')
  await page
    .getByRole('textbox', { name: 'Published tags' })
    .fill('giá vàng, vàng nhẫn, vàng miếng, SJC, giá vàng thế giới')
  await expect(page.locator('.placeholder')).toHaveCount(0)
  await take('compare')

  await desk.goTo('Desk')
  await desk.absent.getByTitle('Why this tag?').first().click()
  await desk.button('Dark theme').click()
  await take('why')
  await desk.button('Light theme').click()

  await desk.goTo('Batch')
  const rows = SAMPLES.map(({ article }) => JSON.stringify(article)).toSpliced(
    3,
    0,
    '{"title": "Giá xăng',
  )
  await page.getByLabel('Drop files here').setInputFiles({
    name: 'archive.jsonl',
    mimeType: 'text/plain',
    buffer: Buffer.from(rows.join('\n')),
  })
  await expect(page.getByText(/^Stopped: /)).toBeAttached()
  await take('batch')
})
