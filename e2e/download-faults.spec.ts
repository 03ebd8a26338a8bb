// What the network and the host can do to the files that the engine needs.

import { readFile, rm, writeFile } from 'node:fs/promises'
import { SAMPLES } from '../src/app/samples/samples.ts'
import { COFFEE, expect, expectAccessible, test } from './fixtures.ts'

const WEB_PAGE = '<!doctype html><title>Sign in to this network</title>'
const [ENGLISH, CHINESE] = ['en', 'zh'].map(
  (code) => SAMPLES.find(({ language }) => language === code).article,
)

test('shows a download’s progress, and does not wait for it once the text is another', async ({
  page,
  context,
  desk,
}) => {
  let release = () => {}
  const held = new Promise<void>((resolve) => (release = resolve))
  await context.route(/models\/vi\/(?!manifest)/, (route) => held.then(() => route.continue()))
  await page.goto('/')
  await expect(
    page.getByRole('progressbar', { name: 'Downloading the Vietnamese model' }),
  ).toBeVisible()

  await desk.write(ENGLISH)
  const phrases = await desk.phrases()
  expect(phrases).not.toEqual([])
  const arrived = context.waitForEvent('requestfinished', (request) =>
    request.url().includes('/vi/generator.'),
  )
  release()
  await arrived
  expect(await desk.phrases()).toEqual(phrases)
  await desk.write(COFFEE)
  await expect(desk.present).toContainText(/cà phê/i)
  await expect(page.getByRole('progressbar')).toBeHidden()
})

test('names a download that was cut half-way, and recovers', async ({ page, desk, host }) => {
  const model = await readFile(host.modelFile)
  host.intercept = (request, response) => {
    if (!request.url.includes('/generator.')) return false
    response.writeHead(200, { 'Content-Length': model.length })
    response.write(model.subarray(0, model.length >> 1), () => response.destroy())
    return true
  }
  await desk.storeDraft(COFFEE, 'hồ tiêu')
  await page.goto(host.url)
  await expect(page.getByRole('alert')).toContainText('could not be downloaded')

  host.intercept = undefined
  await desk.button('Try again').click()
  await expect(desk.present).toContainText(/cà phê/i)
  await expect(desk.yours).toHaveText(['hồ tiêu'])
})

test('recovers from the loss of each piece of the engine’s own code', async ({
  page,
  desk,
  host,
}) => {
  const pieces = [/engine\.worker/, /-simd.*\.wasm/, /jieba.*\.js/, /segmenter\./]
  const lost: RegExp[] = []
  host.intercept = ({ url }, response) => {
    const piece = pieces.find((each) => each.test(url) && !lost.includes(each))
    if (piece) response.writeHead(503).end()
    return piece !== undefined
  }
  await desk.storeDraft(CHINESE, '新闻')
  await page.goto(host.url)
  for (const piece of pieces) {
    await expect(page.getByRole('alert')).toContainText(/try again/i)
    lost.push(piece)
    await desk.button('Try again').click()
  }
  await expect(desk.present.getByRole('listitem').first()).toBeVisible()
  await expect(desk.yours).toHaveText(['新闻'])
})

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' })

  test('names a missing or damaged model, keeps the work and recovers', async ({
    page,
    desk,
    host,
  }) => {
    const model = await readFile(host.modelFile)
    await rm(host.modelFile)
    await desk.storeDraft(COFFEE, 'hồ tiêu')
    await page.goto(host.url)
    await expect(page.getByRole('alert')).toContainText('could not be downloaded')
    await expectAccessible(page)

    const oneBitOff = Uint8Array.from(model).fill(model.at(-1000) ^ 1, -1000, -999)
    for (const damaged of [WEB_PAGE, model.subarray(0, -1), oneBitOff]) {
      await writeFile(host.modelFile, damaged)
      await desk.button('Try again').click()
      await desk.settled()
      await expect(page.getByRole('alert')).toContainText('arrived damaged')
      await expect(desk.present.getByRole('listitem')).toHaveCount(0)
    }

    await writeFile(host.modelFile, model)
    await desk.button('Try again').click()
    await expect(desk.present).toContainText(/cà phê/i)
    await expect(desk.body).toHaveValue(COFFEE.body)
    await expect(desk.yours).toHaveText(['hồ tiêu'])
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
