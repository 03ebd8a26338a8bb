// Every control is within reach of the keyboard, and of a thumb.

import { expect, test } from './fixtures.ts'

test('Tab passes each list in one stop, and an undo keeps the focus', async ({ page, desk }) => {
  await desk.open()
  await desk.showMore()
  await desk.addTags('một, hai, ba')
  await desk.present.getByRole('checkbox').first().focus()
  await page.keyboard.press('ArrowRight')
  await expect(desk.present.getByTitle('Why this tag?').first()).toBeFocused()
  const box = page.getByRole('textbox', { name: 'Add a tag' })
  let tabs = 0
  while (!(await box.evaluate((input) => input.matches(':focus'))) && tabs++ < 40)
    await page.keyboard.press('Tab')
  expect(tabs).toBeLessThanOrEqual(10)

  await desk.yours.getByText('ba').focus()
  await page.keyboard.press('ControlOrMeta+z')
  await expect(desk.yours).toHaveCount(0)
  await expect(page.locator('.chosen :focus')).toBeVisible()
  await desk.button('Redo').press('Enter')
  await desk.button('Undo').press('Enter')
  await expect(desk.button('Undo')).toBeDisabled()
  await expect(desk.button('Undo')).toBeFocused()
})

test.describe(() => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true })

  test('on a phone, menus and the rename form open in full view', async ({ page, desk }) => {
    await desk.open()
    await desk.button('Samples').tap()
    await expect(page.locator(':popover-open')).toBeInViewport({ ratio: 1 })
    await page.keyboard.press('Escape')

    const tick = desk.present.getByRole('checkbox').first()
    expect((await tick.boundingBox())!.width).toBeGreaterThanOrEqual(24)
    await tick.tap()
    const tag = desk.yours.getByRole('button').first()
    await tag.evaluate((chip) => chip.scrollIntoView({ block: 'end' }))
    await tag.tap()
    const save = (await desk.button('Save').boundingBox())!
    const bar = (await page.locator('.desk-jumps').boundingBox())!
    expect(save.y + save.height).toBeLessThanOrEqual(bar.y)
  })
})
