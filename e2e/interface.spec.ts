import { readFile } from 'node:fs/promises'
import { gzipSync } from 'node:zlib'
import { expect, expectAccessible, test } from './fixtures.ts'

const SCREENS = [
  { ui: 'vi', colorScheme: 'dark', width: 360, height: 740, list: 'Từ khóa có trong bài' },
  { ui: 'zh', colorScheme: 'light', width: 1920, height: 1080, list: '文中出现的关键短语' },
] as const

for (const { ui, colorScheme, list, ...viewport } of SCREENS) {
  test(`every page fits and passes axe in ${ui}, ${colorScheme}, ${viewport.width} wide`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport)
    await page.emulateMedia({ colorScheme })
    await page.goto(`/?ui=${ui}`)
    await expect(page.getByRole('list', { name: list })).toContainText(/vàng/i)
    await expect(page.locator('html')).toHaveAttribute('lang', ui)

    for (const link of await page.getByRole('navigation').getByRole('link').all()) {
      await link.click()
      await expect(link).toHaveAttribute('aria-current', 'page')
      await expect(page.getByRole('main').getByRole('heading').first()).toBeVisible()
      await expect(page.locator('.placeholder')).toHaveCount(0)
      await expectAccessible(page)
      expect(
        await page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
      ).toBeLessThanOrEqual(0)
    }
  })
}

test('remembers the interface language and the theme', async ({ page, desk }) => {
  await desk.open()
  await desk.button('Dark theme').click()
  await page.getByRole('combobox', { name: 'Interface language' }).selectOption('Tiếng Việt')
  await page.reload()
  await expect(page.getByRole('textbox', { name: 'Tiêu đề' })).toBeVisible()
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark')
})

test('first paint needs at most 150 KB of compressed script', async () => {
  const html = await readFile('dist/app/index.html', 'utf8')
  const scripts = await Promise.all(
    html.match(/assets\/[^"]+\.js/g)!.map((path) => readFile(`dist/app/${path}`)),
  )
  expect(scripts.reduce((bytes, script) => bytes + gzipSync(script).length, 0)).toBeLessThan(
    150_000,
  )
})
