import { COFFEE, expect, jsonl, SOFTWARE_GPU, STORM, test } from './fixtures.ts'

/** A GPU emulated in software is slow. */
const patiently = expect.configure({ timeout: 150_000 })

test.use(SOFTWARE_GPU)

test.describe('offline too', () => {
  test.use({ serviceWorkers: 'allow' })

  test('tags on WebGPU as on wasm, with no request leaving and no validation error', async ({
    page,
    context,
    desk,
    host,
  }) => {
    test.slow()
    const requests: string[] = []
    const complaints: string[] = []
    context.on('request', (request) => requests.push(request.url()))
    page.on('console', (message) => {
      if (['error', 'warning'].includes(message.type())) complaints.push(message.text())
    })

    await desk.storeDraft(COFFEE, 'hồ tiêu')
    await desk.open(host.url)
    await expect(desk.status, 'a software adapter loses to wasm').toContainText('wasm')
    const onWasm = await desk.phrases()
    await expect(desk.status).toContainText('ready offline')

    await page.goto(`${host.url}?backend=webgpu`)
    await patiently(desk.status).toContainText('WebGPU')
    expect(await desk.phrases()).toEqual(onWasm)

    await desk.button('New article').click()
    await desk.body.fill(`${STORM.title}\n${STORM.body}`)
    await patiently(desk.present).toContainText(/bão|Đà Nẵng/i)
    await expect(desk.heatmap).toContainText('Nẵng')
    await expect(desk.status).toContainText('WebGPU')
    const online = await desk.phrases()

    expect(requests.filter((url) => !url.startsWith(host.url))).toEqual([])
    expect(complaints).toEqual([])

    await host.stop()
    await context.setOffline(true)
    await page.reload()
    await patiently(desk.status).toContainText('WebGPU')
    expect(await desk.phrases()).toEqual(online)
  })
})

test('times a hardware adapter when idle, says why wasm stays, and remembers', async ({
  page,
  context,
  desk,
}) => {
  test.slow()
  const passForHardware = () =>
    Object.defineProperty(GPUAdapterInfo.prototype, 'isFallbackAdapter', { value: false })
  await page.addInitScript(passForHardware)
  await context.route(/engine\.worker/, async (route) => {
    const response = await route.fetch()
    await route.fulfill({
      response,
      body: `(${String(passForHardware)})();${await response.text()}`,
    })
  })
  await desk.storeDraft(STORM, 'thiên tai')
  await desk.open()
  await expect(desk.status).toContainText('wasm')

  await desk.goTo('This device')
  const reason = page.getByText(/^One article goes to wasm: .*\d ms on WebGPU/)
  await patiently(reason).toBeVisible()
  const measured = await reason.textContent()
  await page.reload()
  await expect(reason).toHaveText(measured)
})

test('a batch’s rows share the GPU’s wait', async ({ page, desk }) => {
  test.slow()
  await desk.storeDraft(STORM, 'thiên tai')
  await page.goto('/?backend=webgpu')
  await patiently(desk.status).toContainText('WebGPU')
  await desk.goTo('Batch')
  const [worker] = page.workers()
  await worker.evaluate(() => {
    const map = Reflect.get(GPUBuffer.prototype, 'mapAsync')
    GPUBuffer.prototype.mapAsync = function (...range) {
      self.waits = (self.waits ?? 0) + 1
      return map.apply(this, range)
    }
  })
  await page.getByLabel('Drop files here').setInputFiles(jsonl(Array(6).fill(STORM)))
  await patiently(page.getByText('Stopped: 6 of 6 tagged')).toBeAttached()
  expect(await worker.evaluate(() => self.waits)).toBeLessThanOrEqual(2)
})
