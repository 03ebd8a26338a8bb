import { readFile, rm, writeFile } from 'node:fs/promises'
import { COFFEE, deskOf, expect, expectAccessible, test } from './fixtures.ts'

const DRAFT = 'keylens.draft'

test('falls back to wasm where there is no WebGPU', async ({ desk }) => {
  await desk.open('/?backend=webgpu')
  await expect(desk.status).toContainText('wasm')
})

test('shows the progress of a model download', async ({ page, context, desk }) => {
  let release = () => {}
  const held = new Promise<void>((resolve) => (release = resolve))
  await context.route(/models\/vi\/(?!manifest)/, (route) => held.then(() => route.continue()))
  await page.goto('/')
  await expect(
    page.getByRole('progressbar', { name: 'Downloading the Vietnamese model' }),
  ).toBeVisible()
  release()
  await expect(desk.present).toContainText(/vàng/i)
  await expect(page.getByRole('progressbar')).toBeHidden()
})

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' })

  test('names a missing or corrupt model, keeps the text and recovers', async ({
    page,
    desk,
    host,
  }) => {
    const model = await readFile(host.modelFile)
    await rm(host.modelFile)
    await page.goto(host.url)
    await desk.write(COFFEE)
    await expect(page.getByRole('alert')).toContainText('could not be downloaded')
    await expectAccessible(page)

    await writeFile(host.modelFile, '<!doctype html><title>Sign in to this network</title>')
    await desk.button('Try again').click()
    await expect(page.getByRole('alert')).toContainText('arrived damaged')
    await expect(desk.present.getByRole('listitem')).toHaveCount(0)
    await expect(desk.body).toHaveValue(COFFEE.body)

    await writeFile(host.modelFile, model)
    await desk.button('Try again').click()
    await expect(desk.present).toContainText(/cà phê/i)
    await expect(desk.status).toContainText('ready offline')
  })

  test('replaces a model that was damaged in storage', async ({ page, desk }) => {
    await desk.open()
    await expect(desk.status).toContainText('ready offline')
    await page.evaluate(async () => {
      const cache = await caches.open(
        (await caches.keys()).find((name) => name.startsWith('keylens'))!,
      )
      const generator = (await cache.keys()).find(({ url }) => url.includes('/generator.'))!
      await cache.put(generator, new Response('damaged'))
    })
    await page.reload()
    await desk.button('Try again').click()
    await expect(desk.present).toContainText(/vàng/i)
  })
})

test('starts a new worker after a crash', async ({ page, desk }) => {
  await desk.open()
  await desk.addTags('vàng')
  await page.workers()[0]!.evaluate(() => {
    self.postMessage = () => reportError(new Error('Injected crash'))
  })
  page.removeAllListeners('pageerror')
  await desk.lead.fill('Giá vàng tăng.')
  await expect(page.getByRole('alert')).toContainText('stopped unexpectedly')
  await desk.button('Try again').click()
  await expect(desk.present).toContainText(/vàng/i)
  await expect(desk.yours).toHaveText(['vàng'])
})

test('works with storage denied, says so and warns before closing', async ({ page, desk }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError')
      },
    })
  })
  await desk.open()
  await desk.body.click()
  await desk.write(COFFEE)
  await expect(desk.present).toContainText(/cà phê/i)
  await expect(page.getByRole('alert')).toContainText('not being saved')

  await desk.button('Hide').click()
  await expect(desk.status).toContainText('draft not saved')

  const warning = page.waitForEvent('dialog')
  await page.close({ runBeforeUnload: true })
  expect((await warning).type()).toBe('beforeunload')
  await (await warning).accept()
})

test('lets neither of two tabs write over the other unasked', async ({ page, context, desk }) => {
  await desk.open()
  await desk.write(COFFEE)
  const other = deskOf(await context.newPage())
  await other.open()
  await other.title.fill('Tiêu đề của thẻ thứ hai')

  await expect(page.getByRole('alert')).toContainText('Another tab')
  await desk.title.fill('Tiêu đề của thẻ thứ nhất')
  expect(await page.evaluate((key) => localStorage.getItem(key), DRAFT)).toContain('thẻ thứ hai')

  await desk.button('Open the other draft').click()
  await expect(desk.title).toHaveValue('Tiêu đề của thẻ thứ hai')
  await expect(page.getByRole('alert')).toHaveCount(0)
  await desk.button('Undo').click()
  await expect(desk.title).toHaveValue('Tiêu đề của thẻ thứ nhất')
})

test('leaves a draft from a newer version untouched until told', async ({ page, desk }) => {
  const newer = '{"formatVersion":99}'
  const stored = () => page.evaluate((key) => localStorage.getItem(key), DRAFT)
  await page.addInitScript(([key, draft]) => localStorage.setItem(key, draft), [
    DRAFT,
    newer,
  ] as const)
  await desk.open()
  await desk.write(COFFEE)
  await expect(page.getByRole('alert')).toContainText('newer Keylens')
  expect(await stored()).toBe(newer)
  await desk.button('Save this one instead').click()
  expect(await stored()).toContain(COFFEE.title)
})
