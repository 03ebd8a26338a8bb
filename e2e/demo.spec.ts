// The demo in docs/guide.md, step by step and in order.

import { readFile } from 'node:fs/promises'
import { SAMPLES } from '../src/app/samples/samples.ts'
import { expect, test } from './fixtures.ts'

const { article, otherTitle } = SAMPLES[1]!

test.use({ serviceWorkers: 'allow' })

test('follows the guide’s demo with the network off', async ({ page, desk, host }) => {
  const taken: string[] = []
  const at = (time: string, step: () => Promise<void>) =>
    test.step(time, step).then(() => taken.push(time))
  await desk.open(host.url)
  await expect(desk.status).toContainText('ready offline')

  await at('0:00', async () => {
    await host.stop()
    await desk.open(host.url)
    await desk.openSample(article.title)
    await expect(desk.body).toHaveValue(article.body)
    await expect(desk.status).toContainText('On this device, with wasm')
  })

  await at('0:20', async () => {
    await desk.title.press('ControlOrMeta+End')
    await page.keyboard.type(' trong 48 h')
    await desk.settled()
    await expect(desk.heatmap).toContainText('48')
  })

  await at('0:40', async () => {
    await desk.showMore()
    const [first, second, third] = await desk.phrases(desk.present)
    for (const tag of [first, second])
      await page.getByRole('checkbox', { name: `Accept “${tag}”` }).check()
    await desk.button(`Reject “${third}”`).click()
    expect(await desk.phrases()).not.toContain(third)
    await desk.title.press('ControlOrMeta+End')
    for (const _ of '48 h') await page.keyboard.press('Shift+ArrowLeft')
    await desk.button('Tag “48 h”').click()
    await expect(desk.yours).toHaveText([first!, second!, '48 h'])

    await desk.button('Copy').click()
    await desk.button('Hashtags').click()
    await expect(page.getByText('Copied')).toBeVisible()
    const box = page.getByRole('textbox', { name: 'Add a tag' })
    await box.press('ControlOrMeta+v')
    await expect(box).toHaveValue(/^#\S+ #\S+/)
  })

  await at('1:10', async () => {
    await desk.goTo('Attention')
    await expect(desk.heatmap).toContainText('Headline → story')
    for (const level of ['Sentences', 'Words'])
      await page.getByRole('list', { name: level }).getByRole('button').first().click()
    await expect(page.getByRole('radio', { name: 'Tokens' })).toBeChecked()
    await expect(page.getByText(/^Sentence 1 of \d+$/)).toBeVisible()
  })

  await at('1:40', async () => {
    await desk.goTo('Desk')
    await desk.absent.getByTitle('Why this tag?').first().click()
    await expect(page.getByRole('region', { name: 'Why' })).toContainText(
      'It is not in the article',
    )
  })

  await at('2:10', async () => {
    await desk.goTo('Compare')
    await expect(page.getByRole('textbox', { name: 'Other headline' })).toHaveValue(otherTitle)
    await expect(page.getByRole('list', { name: 'Tags with the other headline' })).toContainText(
      /new|▲|▼/,
    )
    await expect(page.getByRole('img', { name: 'attention moves most' })).toContainText('→')
  })

  await at('2:40', async () => {
    const bytes = [...(await readFile('src/formats/fixtures/articles.xlsx'))]
    await page.evaluate((content) => {
      const dataTransfer = new DataTransfer()
      dataTransfer.items.add(new File([Uint8Array.from(content)], 'articles.xlsx'))
      dispatchEvent(new DragEvent('drop', { dataTransfer }))
    }, bytes)
    await expect(page.getByText(/^Stopped: (\d+) of \1 tagged$/)).toBeAttached()
  })

  const guide = await readFile('docs/guide.md', 'utf8')
  expect(taken).toEqual(guide.match(/(?<=^\| )\d:\d\d/gm))
})
