import { COFFEE, deskOf, expect, STORM, test } from './fixtures.ts'

const DRAFT = 'keylens.draft'

test('falls back to wasm where there is no WebGPU', async ({ desk }) => {
  await desk.open('/?backend=webgpu')
  await expect(desk.status).toContainText('wasm')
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
    const deny = {
      get() {
        throw new DOMException('Denied', 'SecurityError')
      },
    }
    for (const name of ['localStorage', 'indexedDB', 'caches', 'BroadcastChannel'])
      Object.defineProperty(window, name, deny)
    Object.defineProperty(navigator, 'serviceWorker', deny)
  })
  await desk.open()
  await desk.body.click()
  await desk.write(COFFEE)
  await expect(desk.present).toContainText(/cà phê/i)
  await expect(page.getByRole('alert')).toContainText('not being saved')

  await desk.button('Hide').click()
  await expect(desk.status).toContainText('story not saved')

  const warning = page.waitForEvent('dialog')
  await page.close({ runBeforeUnload: true })
  expect((await warning).type()).toBe('beforeunload')
  await (await warning).accept()
})

test.describe('on a full disk', () => {
  test.use({ serviceWorkers: 'allow' })

  test('tags, says what is not kept, and saves again once there is room', async ({
    page,
    context,
    desk,
    baseURL,
  }) => {
    const browser = await context.newCDPSession(page)
    await browser.send('Storage.overrideQuotaForOrigin', { origin: baseURL, quotaSize: 1 })
    await desk.storeDraft(STORM, 'thiên tai')
    await desk.open()
    // That quota leaves out localStorage, which has its own.
    await page.evaluate(() => {
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
          localStorage[size] = 'x'.repeat(size)
        } catch {
          // The next, smaller piece may fit.
        }
      }
    })
    await desk.write(COFFEE)
    await expect(desk.present).toContainText(/cà phê/i)
    await expect(page.getByRole('alert')).toContainText('not being saved')
    await desk.goTo('This device')
    await desk.button('Store').first().click()
    await expect(page.getByRole('row', { name: 'Vietnamese' })).toContainText('Could not be stored')

    await page.evaluate(() => localStorage.removeItem(String(2 ** 22)))
    await desk.goTo('Desk')
    await desk.addTags('hồ tiêu')
    await expect(page.getByRole('alert')).toHaveCount(0)
    await page.reload()
    await expect(desk.body).toHaveValue(COFFEE.body)
    await expect(desk.yours).toHaveText(['hồ tiêu'])
    await desk.button('Stories').click()
    await expect(page.getByRole('list', { name: 'Stories' })).toContainText(STORM.title)
    await expect(desk.status).not.toContainText('ready offline')
  })
})

test('drops a result that arrives after the text changed', async ({ page, desk }) => {
  await desk.storeDraft(STORM, 'thiên tai')
  await desk.open()
  const worker = page.workers()[0]
  await worker.evaluate(() => {
    const post = self.postMessage.bind(self)
    self.held = []
    self.postMessage = (reply) =>
      reply.value?.backend ? self.held.push(() => post(reply)) : post(reply)
  })
  const answered = () => expect.poll(() => worker.evaluate(() => self.held.length)).toBe(1)
  const deliver = () => worker.evaluate(() => self.held.pop()())

  await desk.title.fill(COFFEE.title)
  await desk.body.fill(COFFEE.body)
  await answered()
  await desk.title.fill('Đội tuyển bóng đá thắng trận')
  await desk.body.fill('Đội tuyển bóng đá Việt Nam thắng trận mở màn.')
  await deliver()
  await answered()
  await expect(desk.present).toHaveAttribute('aria-busy', 'true')
  await expect(desk.present.getByRole('listitem')).toHaveCount(0)
  await deliver()
  await expect(desk.present).toContainText(/bóng đá|đội tuyển/i)
})

test('two tabs follow each other on one story, and each keeps its own', async ({
  page,
  context,
  desk,
}) => {
  await desk.open()
  await desk.write(COFFEE)
  const other = deskOf(await context.newPage())
  await other.open()
  await other.addTags('hồ tiêu')
  await expect(desk.yours).toHaveText(['hồ tiêu'])

  await other.write(STORM)
  await expect(desk.title).toHaveValue(COFFEE.title)
  await page.reload()
  await expect(desk.body).toHaveValue(COFFEE.body)
  await desk.button('Stories').click()
  await expect(page.getByRole('list', { name: 'Stories' })).toContainText(STORM.title)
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
  await desk.button('Delete it').click()
  expect(await stored()).toBeNull()
})
