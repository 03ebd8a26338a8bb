import { COFFEE, expect, SOFTWARE_GPU, STORM, test } from './fixtures.ts'

/** A GPU emulated in software is slow. */
const patiently = expect.configure({ timeout: 150_000 })

test.use({ ...SOFTWARE_GPU, serviceWorkers: 'allow' })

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
