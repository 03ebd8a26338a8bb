import { COFFEE, expect, expectAccessible, test } from './fixtures.ts'

test.beforeEach(({ desk }) => desk.open())

test('opens on an analysed sample, which a pasted article replaces', async ({ page, desk }) => {
  await expect(page.getByText('Sample', { exact: true })).toBeVisible()
  await expect(desk.present).toContainText(/vàng/i)
  await expect(desk.absent.getByRole('listitem').first()).toBeVisible()
  await expect(desk.heatmap).toBeVisible()
  await expectAccessible(page)

  await desk.write(COFFEE)
  await expect(desk.lead).toHaveValue('')
  await expect(page.getByText('Sample', { exact: true })).toBeHidden()
  await expect(desk.present).toContainText(/cà phê/i)
  await expect(desk.present).not.toContainText(/vàng/i)
  await expect(
    page
      .locator('.body mark')
      .filter({ hasText: /cà phê/i })
      .first(),
  ).toBeVisible()
  await expect(desk.heatmap).toContainText('Đắk')

  const phrases = await desk.phrases()
  await desk.write({ title: COFFEE.title.normalize('NFD'), body: COFFEE.body.normalize('NFD') })
  expect((await desk.phrases()).map((phrase) => phrase.normalize())).toEqual(phrases)
})

test('makes a pasted first line the title, visibly and reversibly', async ({ page, desk }) => {
  const pasted = `${COFFEE.title}\n\n${COFFEE.body}`
  await desk.body.fill(pasted)
  await expect(desk.title).toHaveValue(COFFEE.title)
  await expect(desk.body).toHaveValue(COFFEE.body)
  await expect(page.getByText('The first line became the title.')).toBeVisible()

  await desk.button('Put it back').click()
  await expect(desk.title).toHaveValue('')
  await expect(desk.body).toHaveValue(pasted)
  await expect(page.getByText('the opening sentence stands in')).toBeVisible()

  await desk.body.fill('# Mưa lớn\n\n**Mưa lớn** gây [ngập](/ngap) ở Huế.')
  await expect(desk.title).toHaveValue('Mưa lớn')
  await expect(desk.body).toHaveValue('Mưa lớn gây ngập ở Huế.')
})

test('leaves an input method, the caret and accepted tags alone while results arrive', async ({
  page,
  context,
  desk,
}) => {
  await desk.write(COFFEE)
  await desk.addTags('nông sản, cà phê')
  const place = await desk.yours.first().boundingBox()
  await desk.body.focus()
  await page.keyboard.press('ControlOrMeta+Home')
  await page.keyboard.type('Tin: ')

  const input = await context.newCDPSession(page)
  for (const text of ['v', 'vi', 'vie', 'viê', 'việt']) {
    await input.send('Input.imeSetComposition', {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    })
    await desk.settled()
  }
  await input.send('Input.insertText', { text: 'việt' })
  await page.keyboard.type('. ')

  await expect(desk.body).toHaveValue(`Tin: việt. ${COFFEE.body}`)
  await expect(desk.yours).toHaveText(['nông sản', 'cà phê'])
  expect(await desk.yours.first().boundingBox()).toEqual(place)
})

test('never shows the tags of an earlier text', async ({ page, desk }) => {
  await desk.body.fill(`${COFFEE.body} `.repeat(60).replaceAll('\n', ' '))
  expect(await desk.present.textContent()).not.toMatch(/vàng/i)
  await page.waitForTimeout(100) // lets the long analysis begin
  await desk.body.fill('Cơn bão gây mưa lớn ở Đà Nẵng. Sau bão, nhiều tuyến phố ngập sâu.')
  expect((await desk.phrases()).join()).toMatch(/bão|Đà Nẵng/i)
  await expect(desk.present).not.toContainText('cà phê')
})

test('prompts calmly for empty text and refuses oversized text, keeping it', async ({
  page,
  desk,
}) => {
  await desk.body.fill(' ... ')
  await expect(page.getByText('Paste or write an article, and its tags appear here.')).toBeVisible()
  await expect(page.getByRole('alert')).toHaveCount(0)
  await expectAccessible(page)

  const oversized = 'gia vang tang '.repeat(15_000)
  await desk.body.fill(oversized)
  await expect(page.getByRole('alert')).toContainText('200,000 characters')
  await expect(desk.body).toHaveValue(oversized)

  await desk.write({ ...COFFEE, title: 'giá '.repeat(200) })
  await expect(page.getByRole('alert')).toContainText('500 characters')
  await desk.title.fill(COFFEE.title)
  await expect(desk.present).toContainText(/cà phê/i)
})

test('says when statistics stand in for a model, and lets the language be set', async ({
  page,
  desk,
}) => {
  await desk.write({
    title: 'Les vendanges commencent plus tôt en Bourgogne',
    body: 'Les vendanges ont commencé avec trois semaines d’avance dans les vignobles de Bourgogne, après un été très chaud et sec.',
  })
  const language = page.getByRole('combobox', { name: 'Language of the text' })
  await expect(language).toContainText('French (detected)')
  await expect(page.getByText('picked by statistics alone')).toBeVisible()
  await expect(desk.present).toContainText(/vendanges|Bourgogne/)

  await language.selectOption('Vietnamese')
  await expect(desk.heatmap).toBeVisible()
  await expect(page.getByText('picked by statistics alone')).toBeHidden()
})
