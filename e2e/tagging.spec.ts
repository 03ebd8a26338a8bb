import { gradedArticles } from '../src/engine/fixtures/graded.ts'
import { COFFEE, expect, expectAccessible, test } from './fixtures.ts'

test.beforeEach(async ({ desk }) => {
  await desk.open()
  await desk.write(COFFEE)
})

test('accepts, rejects, adds, edits and reorders by mouse, with undo', async ({ page, desk }) => {
  await desk.showMore()
  const [first, second] = (await desk.phrases(desk.present)) as [string, string]
  await page.getByRole('checkbox', { name: `Accept “${first}”` }).check()
  await desk.button(`Reject “${second}”`).click()
  expect(await desk.phrases()).not.toContain(second)
  await desk.addTags('hồ tiêu; HỒ TIÊU; sầu riêng')
  await expect(desk.yours).toHaveText([first, 'hồ tiêu', 'sầu riêng'])

  await desk.yours.getByText('hồ tiêu').click()
  await page.getByRole('textbox', { name: 'Wording' }).fill('Buôn Ma Thuột')
  await page.getByRole('combobox', { name: 'Type' }).selectOption('place')
  await expectAccessible(page)
  await desk.button('Save').click()
  await desk.yours.getByText('sầu riêng').dragTo(desk.yours.first().getByRole('button').first())
  await expect(desk.yours).toHaveText(['sầu riêng', first, 'Buôn Ma Thuột'])

  await desk.lead.fill('Viết thêm sau khi chọn từ khóa.')
  await desk.button('Undo').click({ clickCount: 2 })
  await expect(desk.yours).toHaveText([first, 'hồ tiêu', 'sầu riêng'])
  await expect(desk.lead).toHaveValue('Viết thêm sau khi chọn từ khóa.')
  await desk.button('Redo').click()
  await expect(desk.yours).toHaveText([first, 'Buôn Ma Thuột', 'sầu riêng'])

  await desk.button('New article').click()
  await expect(desk.yours).toHaveCount(0)
  await desk.button('Undo').click()
  await expect(desk.body).toHaveValue(COFFEE.body)
  await expect(desk.yours).toHaveCount(3)
})

test('does the same by keyboard, and tags selected words', async ({ page, desk }) => {
  await desk.showMore()
  const [first, second, third] = (await desk.phrases(desk.present)) as [string, string, string]
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key)
  }
  await desk.present.getByRole('checkbox').first().focus()
  await press('Space', 'ArrowDown', 'Delete', 'Space')
  await expect(desk.yours).toHaveText([first, third])
  expect(await desk.phrases()).not.toContain(second)

  await desk.yours.first().getByRole('button').first().focus()
  await press('Shift+ArrowRight')
  await expect(desk.yours).toHaveText([third, first])
  await press('Enter', 'ControlOrMeta+a')
  await page.keyboard.type('robusta\n')
  await expect(desk.yours).toHaveText([third, 'robusta'])
  await press('Delete')
  await expect(desk.yours).toHaveText([third])
  await press('ControlOrMeta+z')
  await expect(desk.yours).toHaveText([third, 'robusta'])

  await desk.title.focus()
  await press('ControlOrMeta+End', ...Array(8).fill('Shift+ArrowLeft'))
  await expect(desk.button('Tag “giữ hàng”')).toBeVisible()
  await press('ControlOrMeta+Enter')
  await expect(desk.yours.last()).toHaveText('giữ hàng')
  await expect(desk.title).toHaveValue(COFFEE.title)
})

test('shows where a tag occurs when it is pointed at', async ({ page, desk }) => {
  await desk.addTags('nông dân')
  await desk.yours.getByText('nông dân').hover()
  await expect(page.locator('mark.pointed')).toHaveText(['nông dân', 'nông dân'])
})

test('copies and exports the tags, and hostile ones stay text', async ({ page, context, desk }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write'])
  const copy = async (format: string) => {
    await desk.button('Copy').click()
    await desk.button(format).click()
  }
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText())
  const exported = async (format: string) => String(await desk.save('Export', format))

  const offered = await desk.bestPhrases()
  expect(JSON.parse(await exported('JSON')).keyphrases).toHaveLength(offered.length)

  await desk.addTags('cà phê, Brazil')
  await copy('Comma list')
  await expect.poll(clipboard).toBe('cà phê, Brazil')
  await copy('Hashtags')
  await expect.poll(clipboard).toBe('#CàPhê #Brazil')

  await desk.addTags('<script>x</script>, =SUM(A1)')
  await expect(desk.yours).toHaveText(['cà phê', 'Brazil', '<script>x</script>', '=SUM(A1)'])
  expect(await exported('CSV')).toContain("'=SUM(A1)")
  expect(await exported('HTML meta tags')).not.toContain('<script>')
  expect(JSON.parse(await exported('schema.org JSON-LD')).keywords).toContain('<script>x</script>')
  const ninjs = JSON.parse(await exported('IPTC ninjs'))
  expect(ninjs.places).toEqual([{ name: 'Brazil' }])
  expect(ninjs.subjects.slice(0, 2)).toMatchObject([
    { uri: expect.stringContaining('mediatopic') },
    { name: 'cà phê' },
  ])
})

test('suggests a section, and exports the one that the editor chooses', async ({ page, desk }) => {
  const section = page.getByRole('combobox', { name: 'Section' })
  await expect(section.locator(':checked')).toHaveText(/\w \(suggested\)$/)
  await section.selectOption('Religion')
  await desk.button('Undo').click()
  await expect(section).toHaveValue('')
  await desk.button('Redo').click()
  expect(String(await desk.save('Export', 'HTML meta tags'))).toContain('content="Tôn giáo"')
  await page.goto('/?ui=zh')
  await expect(page.getByRole('combobox', { name: '栏目' }).locator(':checked')).toHaveText('宗教')
})

test('highlights a name’s short mentions, also once it is accepted', async ({ page, desk }) => {
  const [final] = gradedArticles('en')
  await desk.write({ title: final!.title!, body: final!.body! })
  await page.getByRole('checkbox', { name: 'Accept “Lionel Messi”' }).check()
  await expect(page.locator('mark.pointed')).toHaveText(['Lionel Messi', 'Messi'])
  await desk.title.hover()
  await expect(page.locator('mark.accepted')).toHaveText(['Lionel Messi', 'Messi'])
  expect(JSON.parse(String(await desk.save('Export', 'JSON'))).keyphrases[0].spans).toHaveLength(2)
})

test('keeps the draft and decisions over a reload, and wipes them in one action', async ({
  page,
  desk,
}) => {
  const [rejected] = await desk.phrases()
  await desk.button(`Reject “${rejected}”`).click()
  await desk.addTags('hồ tiêu')
  await page.reload()
  await expect(desk.body).toHaveValue(COFFEE.body)
  await expect(desk.yours).toHaveText(['hồ tiêu'])
  expect(await desk.phrases()).not.toContain(rejected)
  await desk.button('Bring back 1 rejected').click()
  expect(await desk.phrases()).toContain(rejected)

  await desk.goTo('This device')
  await desk.button('Erase my stories and tags').click()
  expect(await page.evaluate(() => localStorage.length)).toBe(0)
  await desk.goTo('Desk')
  await expect(desk.body).toHaveValue('')
  await expect(desk.button('Undo')).toBeDisabled()
})
