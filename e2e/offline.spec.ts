import { hash } from 'node:crypto'
import { readFile, rename, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { PACK_LANGUAGES } from '../src/engine/api.ts'
import { SAMPLES } from '../src/app/samples/samples.ts'
import { COFFEE, expect, expectAccessible, test } from './fixtures.ts'

test.use({ serviceWorkers: 'allow' })

test('after one visit to a sub-path, every feature works with the network off', async ({
  page,
  context,
  desk,
  host,
}) => {
  await desk.open(host.url)
  await expect(desk.status).toContainText('ready offline')
  await host.stop()
  await context.setOffline(true)

  await desk.open(`${host.url}?ui=en&backend=wasm`)
  await desk.body.fill(`# ${COFFEE.title}\n\n${COFFEE.body}`)
  await expect(desk.title).toHaveValue(COFFEE.title)
  await expect(desk.present).toContainText(/cà phê/i)
  expect((await desk.save('Save this figure as PNG')).length).toBeGreaterThan(10_000)
  expect(String(await desk.save('Export', 'IPTC ninjs'))).toMatch(/cà phê/i)
  await desk.present.getByTitle('Why this tag?').first().click()
  await expect(page.getByRole('img', { name: 'Tree of the beam’s alternatives' })).toBeVisible()
  expect(
    await page.evaluate(
      () => [...document.fonts].filter(({ status }) => status === 'error').length,
    ),
  ).toBe(0)

  await desk.goTo('Compare')
  await expect(page.getByRole('list', { name: 'TextRank' })).toContainText(/cà phê/i)
  await desk.goTo('How it works')
  await expect(page.getByRole('img', { name: 'two encoders' })).toBeVisible()
  await desk.goTo('Batch')
  const files = ['article.docx', 'article.html', 'articles.xlsx'].map(
    (name) => `src/formats/fixtures/${name}`,
  )
  await page.getByLabel('Drop files here').setInputFiles(files)
  await expect(page.getByText(/^Stopped: (\d+) of \1 tagged$/)).toBeAttached()

  await desk.goTo('This device')
  await expect(page.getByRole('row', { name: 'Vietnamese' })).toContainText(/[\d.]+ MB\s*Stored/)
  await desk.button('Measure on this device').click()
  await expect(page.getByRole('row', { name: 'wasm' })).toContainText(/\d ms/)
  await expect(page.getByRole('row', { name: 'WebGPU' })).toContainText('Not available')
  await expectAccessible(page)
})

test('stores and removes each language pack on request', async ({ page, context, desk, host }) => {
  await desk.open(host.url)
  await expect(desk.status).toContainText('ready offline')
  await desk.goTo('This device')
  await desk.button('Remove').click()
  await expect(page.getByText('Not stored', { exact: true })).toHaveCount(PACK_LANGUAGES.length)
  for (const _ of PACK_LANGUAGES)
    await desk.button('Store').and(page.locator(':enabled')).first().click()
  await expect(page.getByText('Stored', { exact: true })).toHaveCount(PACK_LANGUAGES.length)

  await host.stop()
  await context.setOffline(true)
  await desk.open(host.url)
  for (const language of PACK_LANGUAGES) {
    const { article } = SAMPLES.findLast((sample) => sample.language === language)!
    await desk.openSample(article.title)
    await expect(desk.present.getByRole('listitem').first()).toBeVisible()
    await expect(desk.heatmap).toBeVisible()
  }
})

test('an update keeps the draft, swaps the whole pack and still works offline', async ({
  page,
  context,
  desk,
  host,
}) => {
  await desk.open(host.url)
  await desk.write(COFFEE)
  await desk.addTags('hồ tiêu')
  await expect(desk.status).toContainText('ready offline')

  // Deploys a version whose generator has another name, as new weights would.
  const checksum = async () => hash('sha256', await readFile(host.manifestPath), 'base64')
  const { generator } = host.manifest.files
  const [oldPath, oldChecksum] = [generator.path, await checksum()]
  generator.path = 'generator.newer.bin'
  await rename(host.modelFile, join(host.folder, 'models/vi', generator.path))
  await writeFile(host.manifestPath, JSON.stringify(host.manifest))
  const worker = join(host.folder, 'service-worker.js')
  const script = (await readFile(worker, 'utf8')).replace(oldChecksum, await checksum())
  await writeFile(worker, script.replace(/"revision":"\w+"/g, '"revision":"newer"'))
  const stored = () =>
    page.evaluate(async () => {
      const cache = await caches.open(
        (await caches.keys()).find((name) => name.startsWith('keylens'))!,
      )
      return (await cache.keys()).map(({ url }) => url.split('/').at(-1))
    })

  await desk.open(host.url) // still the old version, whole
  await expect(page.getByRole('alert')).toContainText('A new version')
  await host.stop()
  await context.setOffline(true)
  await Promise.all([page.waitForEvent('load'), desk.button('Update').click()])

  await expect(desk.present).toContainText(/cà phê/i)
  await expect(desk.yours).toHaveText(['hồ tiêu'])
  expect(await stored()).toContain(generator.path)
  expect(await stored()).not.toContain(oldPath)
})

test('is installable, and may contact no other origin from the page or its worker', async ({
  page,
  context,
  desk,
  host,
}) => {
  await desk.open()
  await expect(desk.status).toContainText('ready offline')
  const browser = await context.newCDPSession(page)
  const { installabilityErrors } = await browser.send('Page.getInstallabilityErrors')
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([])

  await desk.open()
  const reach = (url: string) =>
    fetch(url, { mode: 'no-cors' }).then(
      () => 'reached',
      () => 'blocked',
    )
  expect(await fetch(host.url).then(({ status }) => status)).toBe(200)
  expect(await page.evaluate(reach, host.url)).toBe('blocked')
  expect(await page.workers()[0]!.evaluate(reach, host.url)).toBe('blocked')
})

test('is not ready offline while a used pack is unstored, and stores it once it can', async ({
  page,
  desk,
  host,
}) => {
  await desk.open(host.url)
  await expect(desk.status).toContainText('ready offline')
  await page.evaluate(() => {
    const put = Reflect.get(Cache.prototype, 'put')
    Cache.prototype.put = () => Promise.reject(new DOMException('Full', 'QuotaExceededError'))
    self.makeRoom = () => (Cache.prototype.put = put)
  })
  await desk.openSample(SAMPLES.find(({ language }) => language === 'en').article.title)
  await desk.goTo('This device')
  await expect(page.getByRole('row', { name: 'English' })).toContainText('Could not be stored')
  await expect(desk.status).not.toContainText('ready offline')
  await page.evaluate(() => self.makeRoom())
  await expect(desk.status).toContainText('ready offline')
})

test('gives up on a stalled Store, and names the pack that is missing offline', async ({
  page,
  context,
  desk,
  host,
}) => {
  await page.clock.install()
  await desk.open(host.url)
  await expect(desk.status).toContainText('ready offline')
  const stalled = new Promise((resolve) => {
    host.intercept = ({ url }) => /zh\/(?!manifest)/.test(url) && (resolve(), true)
  })
  await desk.goTo('This device')
  const row = page.getByRole('row', { name: 'Chinese' })
  await row.getByRole('button').click()
  await stalled
  await page.clock.fastForward(46_000)
  await expect(row).toContainText('Could not be stored')

  await host.stop()
  await context.setOffline(true)
  await desk.goTo('Desk')
  await desk.openSample(SAMPLES.find(({ language }) => language === 'zh').article.title)
  await expect(page.getByRole('alert')).toContainText('The Chinese pack is not on this device')
})
