import { COFFEE, expect, expectAccessible, STORM, test } from './fixtures.ts'

const whole = ({ title, body }) => `${title}\n\n${body}`

test.beforeEach(async ({ desk }) => {
  await desk.open()
  await desk.write(COFFEE)
})

test('a story pasted over another is a new one, and both are in the list', async ({
  page,
  desk,
}) => {
  await desk.addTags('hồ tiêu')
  await desk.body.fill(whole(STORM))
  await expect(desk.title).toHaveValue(STORM.title)
  await expect(desk.yours).toHaveCount(0)
  await expect(page.getByText('This is a new story.')).toBeVisible()
  await page.keyboard.press('ControlOrMeta+z')
  await expect(desk.body).toHaveValue(COFFEE.body)
  await expect(desk.yours).toHaveText(['hồ tiêu'])

  await desk.button('New article').click()
  await page.reload()
  const stories = page.getByRole('list', { name: 'Stories' }).getByRole('listitem')
  await desk.button('Stories').click()
  await expect(stories).toContainText([COFFEE.title, STORM.title])
  await expectAccessible(page)
  await desk.button(`Delete “${COFFEE.title}”`).dblclick()
  await stories.getByText(STORM.title).click()
  await expect(desk.body).toHaveValue(STORM.body)
})

test('an input method starts one story over a selected body', async ({ page, context, desk }) => {
  await desk.body.selectText()
  const input = await context.newCDPSession(page)
  for (const text of ['w', 'wo men jin tian qu kan hai'])
    await input.send('Input.imeSetComposition', { text, selectionStart: 0, selectionEnd: 0 })
  await input.send('Input.insertText', { text: '我们今天去看海' })
  await expect(desk.body).toHaveValue('我们今天去看海')
  await desk.button('Stories').click()
  await expect(page.getByRole('list', { name: 'Stories' }).getByRole('listitem')).toHaveCount(2)
})

test('adds, rejects and exports just the tags that were meant', async ({ page, context, desk }) => {
  await context.grantPermissions(['clipboard-write'])
  const [first, second] = await desk.phrases(desk.present)
  await desk.button(`Reject “${first}”`).dblclick()
  expect(await desk.phrases()).toContain(second)

  await page.getByRole('textbox', { name: 'Add a tag' }).fill('Đào, phở và piano')
  await expect(page.getByText('2 tags: Đào · phở và piano')).toBeVisible()
  await desk.button('Add as one tag').click()
  await desk.addTags('1,5 tỷ')
  await desk.addTags('1,5 TỶ')
  await expect(page.getByText('You already have “1,5 tỷ”.')).toBeVisible()
  await expect(desk.yours).toHaveText(['Đào, phở và piano', '1,5 tỷ'])
  await desk.button('Copy').click()
  await desk.button('Hashtags').click()
  await expect(page.getByRole('alert')).toContainText('would change the meaning: 1,5 tỷ')
})

test('Compare scores tags however they are listed, whatever the desk shows', async ({
  page,
  desk,
}) => {
  const tags = (await desk.bestPhrases()).slice(0, 2)
  const published = page.getByRole('textbox', { name: 'Published tags' })
  const scores = page.getByRole('region', { name: 'Keylens', exact: true }).getByRole('definition')
  const hashtags = tags.map((tag) => `#${tag.replaceAll(' ', '')}`)
  await desk.goTo('Compare')
  for (const list of [`${tags.join(', ')};`, tags.join('\t'), hashtags.join(' ')]) {
    await published.fill(list)
    await expect(page.getByRole('list', { name: 'as read' }).getByRole('listitem')).toHaveCount(2)
    await expect(scores.nth(1)).toHaveText('100%')
  }
  const before = await scores.allTextContents()
  await desk.goTo('Desk')
  await desk.showMore()
  await desk.goTo('Compare')
  await expect(scores).toHaveText(before)
})

for (const granted of [true, false]) {
  test(`asks for lasting storage, and shows that it is ${granted ? 'granted' : 'refused'}`, async ({
    page,
    desk,
  }) => {
    await page.addInitScript((answer) => {
      navigator.storage.persist = async () => ((self.asked = true), answer)
    }, granted)
    await desk.open()
    expect(await page.evaluate(() => self.asked)).toBe(true)
    await desk.goTo('This device')
    await expect(page.getByText(granted ? 'has agreed' : 'has not agreed')).toBeVisible()
    expect(JSON.parse(String(await desk.save('Export stories')))).toMatchObject(COFFEE)
  })
}
