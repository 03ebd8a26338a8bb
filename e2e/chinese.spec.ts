import { CHINESE } from '../src/app/samples/chinese.ts'
import { COFFEE, expect, expectAccessible, test } from './fixtures.ts'

const [NEWS, INTERVIEW] = [CHINESE[0]!, CHINESE[1]!]

test('tags Chinese, with attention, absent tags and a headline for no title', async ({
  page,
  desk,
}) => {
  await desk.open()
  await desk.openSample(NEWS.title)
  await expect(desk.present).toContainText('新能源汽车')
  await expect(desk.heatmap).toContainText('云南')
  await desk.showMore()
  const suggested = desk.absent.locator('.phrase').first()
  await suggested.click()
  await expect(page.locator('.story-phrase')).toContainText(
    await suggested.locator('span').first().innerText(),
  )
  await suggested.click()

  await desk.title.fill('')
  const offer = page.getByRole('region', { name: 'Suggested headline' })
  await offer.getByRole('link', { name: 'How it was written' }).click()
  const words = page.getByRole('list', { name: 'Words of the suggested headline' })
  await expect(words).toContainText('copy')
  await expect(page.getByRole('definition').first()).toContainText('%')
  await expectAccessible(page)
  const headline = await offer.locator('[lang=zh]').textContent()
  await offer.getByRole('button', { name: 'Use as the title' }).click()
  await expect(desk.title).toHaveValue(headline!)

  await desk.write({ title: '', body: COFFEE.body })
  await desk.lead.fill('')
  await expect(page.getByText('headlines for Chinese text only')).toBeVisible()
})

test('shows each paper’s method at work, and keeps speakers out of the tags', async ({
  page,
  desk,
}) => {
  await desk.open()
  await desk.method.selectOption('Title rank')
  await expect(page.getByRole('img', { name: 'Graph of the best words' })).toContainText(/vàng/i)
  await expect(page.getByRole('img', { name: 'three contributions' })).toContainText('Topic')

  await desk.openSample(INTERVIEW.title)
  await desk.method.selectOption('TextRank')
  await expect(page.getByRole('img', { name: 'number of neighbours' })).toContainText('珊瑚')
  await desk.method.selectOption('GKSeL')
  await expect(page.getByRole('img', { name: 'which list named it' })).toContainText('TF-IDF')
  await desk.method.selectOption('KSeL')
  await expect(page.getByRole('list', { name: 'Clusters of like words' })).toContainText('珊瑚')
  await expect(page.getByRole('list', { name: 'Sentence weights' })).toContainText('主持人')
  expect((await desk.phrases()).join()).not.toMatch(/主持人|研究员/)
  await expectAccessible(page)
})

test.describe(() => {
  test.use({ serviceWorkers: 'allow' })

  test('fetches the segmenter on first use, and then reads Chinese offline', async ({
    page,
    context,
    desk,
    host,
  }) => {
    const fetched: string[] = []
    context.on('request', (request) => fetched.push(request.url()))
    await desk.open(host.url)
    await expect(desk.status).toContainText('ready offline')
    expect(fetched.filter((url) => /(?:segmenter|jieba)[^/]*\.wasm/.test(url))).toEqual([])

    await desk.openSample(NEWS.title)
    await desk.goTo('This device')
    await expect(page.getByRole('row', { name: 'Chinese' })).toContainText(/MB\s*Stored/)
    await host.stop()
    await context.setOffline(true)
    await desk.open(host.url)
    await expect(desk.present).toContainText('新能源汽车')
    await desk.title.fill('')
    await expect(desk.button('Use as the title')).toBeVisible()
  })
})
