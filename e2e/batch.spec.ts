import { readdirSync } from 'node:fs'
import ExcelJS from 'exceljs'
import { COFFEE, expect, expectAccessible, jsonl, STORM, test } from './fixtures.ts'

const FIXTURES = 'src/formats/fixtures'

test.beforeEach(({ desk }) => desk.open())

test('tags a table as it would each article, reports bad rows and exports the columns', async ({
  page,
  desk,
}) => {
  await desk.write(COFFEE)
  const single = JSON.parse(String(await desk.save('Export', 'JSON'))).keyphrases

  await desk.goTo('Batch')
  await page
    .getByLabel('Drop files here')
    .setInputFiles(
      jsonl([
        { id: 'a-1', ...COFFEE, tags: ['cà phê', 'Tây Nguyên'] },
        '{ not JSON',
        { id: 'a-3', title: 'giá '.repeat(200), body: 'Quá dài.' },
        { id: 'a-4', title: 'Bão vào Đà Nẵng', body: 'Cơn bão gây mưa lớn ở Đà Nẵng.' },
      ]),
    )
  await expect(page.getByText('Stopped: 2 of 4 tagged · 2 problems')).toBeAttached()
  await expect(page.getByRole('row', { name: 'row 3' })).toContainText('500 characters')
  await expectAccessible(page)

  const rows = await desk.exportBatch()
  expect(rows[0]).toMatchObject({ id: 'a-1', keyphrases: single })
  expect(rows[0].sections[0].score).toBeGreaterThan(0)
  expect(rows[1]).toMatchObject({ row: 2, error: expect.any(String) })
  expect(rows.map(({ id }) => id)).toEqual(['a-1', undefined, 'a-3', 'a-4'])
  expect(String(await desk.save('Export', 'CSV'))).toMatch(/^\uFEFFid,title,body,tags,/)

  await desk.button(COFFEE.title).click()
  await expect(desk.body).toHaveValue(COFFEE.body)
  await expect(page.getByRole('link', { name: 'news.jsonl, row 1' })).toBeVisible()
  await desk.addTags('hồ tiêu')
  await page.getByRole('combobox', { name: 'Section' }).selectOption('Religion')
  await desk.goTo('Compare')
  await expect(page.getByRole('textbox', { name: 'Published tags' })).toHaveValue(
    'cà phê, Tây Nguyên',
  )
  await desk.goTo('Batch')
  await page.getByRole('searchbox').fill('hồ tiêu')
  await expect(page.getByRole('row', { name: /row \d/ })).toHaveText([
    /Reviewed at the deskReligion/,
  ])
  await page.reload()
  await expect(page.getByText('Reviewed at the desk')).toHaveCount(1)
  await desk.button('Clear').click() // asks first, and Playwright answers no
  const [reviewed] = await desk.exportBatch()
  expect(reviewed.sections).toEqual([{ id: 'religion', uri: expect.stringMatching(/12000000$/) }])
  expect(reviewed.keyphrases.map(({ text }) => text)).toEqual([
    ...single.map(({ text }) => text),
    'hồ tiêu',
  ])
})

test('shows time left on thousands of rows, cancels and goes on', async ({ page, desk }) => {
  await desk.goTo('Batch')
  const rows = Array.from({ length: 5000 }, (_, id) => ({ id, ...COFFEE }))
  await page.getByLabel('Drop files here').setInputFiles(jsonl(rows))
  await expect(page.getByText(/of 5,000 tagged about .+ left/)).toBeVisible()
  await desk.button('Cancel').click()
  const progress = () =>
    page.getByRole('progressbar').evaluate((bar: HTMLProgressElement) => bar.value)
  const done = await progress()

  expect(await page.getByRole('row').count()).toBeLessThan(60)
  await expect(async () => {
    await page.mouse.wheel(0, 1e6)
    await expect(page.getByRole('row', { name: 'row 5000' })).toContainText('Not tagged yet.', {
      timeout: 1000,
    })
  }).toPass()
  expect(await progress()).toBe(done)

  await desk.button('Tag the rest').click()
  await expect.poll(progress).toBeGreaterThan(done)
})

test('reads every format, and names a file that it cannot read', async ({ page, desk }) => {
  const names = readdirSync(FIXTURES)
  await desk.goTo('Batch')
  await page.getByLabel('Drop files here').setInputFiles(names.map((name) => `${FIXTURES}/${name}`))
  await expect(page.getByText(/^Stopped: (\d+) of \1 tagged$/)).toBeAttached()

  await desk.goTo('Desk')
  const dataTransfer = await page.evaluateHandle(() => {
    const dropped = new DataTransfer()
    dropped.items.add(new File(['%PDF'], 'scan.pdf'))
    return dropped
  })
  await desk.body.dispatchEvent('drop', { dataTransfer })
  await page.getByRole('checkbox', { name: 'Problems only' }).check()
  await expect(page.getByRole('row', { name: 'scan.pdf' })).toContainText(
    'cannot read this kind of file',
  )
})

test('gives a workbook back with its tags, once its unknown columns are chosen', async ({
  page,
  desk,
}) => {
  const original = new ExcelJS.Workbook()
  original.addWorksheet('Cũ').addRows([
    ['Mã', 'Tin', 'Chi tiết'],
    [7, COFFEE.title, COFFEE.body],
    [8, 'Mưa', 'Mưa lớn gây ngập ở Huế.'],
  ])
  original.addWorksheet('Mới').addRows([
    ['title', 'body', 'phone'],
    [STORM.title, STORM.body, '+84 912'],
  ])
  const buffer = Buffer.from(await original.xlsx.writeBuffer())
  await desk.goTo('Batch')
  await page
    .getByLabel('Drop files here')
    .setInputFiles({ name: 'kho.xlsx', mimeType: 'application/zip', buffer })
  await expect(page.getByText('Stopped: 1 of 2 tagged · 1 problem')).toBeAttached()
  await desk.button(STORM.title).click()
  await desk.addTags('=bão')
  await desk.body.fill(`${STORM.body} Hết.`)
  await desk.goTo('Batch')

  const chooser = page.getByRole('form', { name: 'kho.xlsx › Cũ' })
  await expect(chooser.getByLabel('Title column')).toHaveValue('Tin')
  await chooser.getByLabel('Text column').selectOption('Chi tiết')
  await expectAccessible(page)
  await desk.button('Use these columns').click()
  await expect(page.getByText('Stopped: 3 of 3 tagged')).toBeAttached()
  await page.reload()
  await expect(page.getByRole('row', { name: /row \d/ })).toHaveText([/cà phê/i, /Mưa/, /Reviewed/])

  const saved = await new ExcelJS.Workbook().xlsx.load(await desk.save('Export', 'Excel'))
  const [chosen, known] = saved.worksheets.map((sheet) => {
    const header = sheet.getRow(1).values
    return Object.fromEntries(sheet.getRow(2).values.flatMap((value, i) => [[header[i], value]]))
  })
  expect(chosen).toMatchObject({ Mã: 7, Tin: COFFEE.title, language: 'vi', reviewed: 'no' })
  expect(known).toMatchObject({
    body: STORM.body,
    phone: '+84 912',
    edited_body: `${STORM.body} Hết.`,
    keyphrases: expect.stringContaining('=bão'),
    reviewed: 'yes',
  })
})
