import { COFFEE, expect, expectAccessible, test } from './fixtures.ts'

test('checks the headline as it is typed, and shows the sentence behind a word', async ({
  page,
  desk,
}) => {
  const check = page.getByRole('region', { name: 'Headline check' })
  await desk.open()
  await desk.lead.fill('')
  await desk.write({ ...COFFEE, title: 'Giá cà phê Đắk Lắk tăng 5.000 đồng' })
  await expect(check).toContainText('Not found in the story: 5.000')
  await check.getByRole('button', { name: '5.000' }).click()
  await expect(check.getByRole('blockquote')).toContainText('2.000 đồng')

  await desk.title.fill('Giá cà phê tăng 2.000 đồng vì hạn hán ở Brazil')
  await expect(check).toHaveAttribute('aria-busy', 'false')
  await expect(check).not.toContainText('Not found')
  await desk.button('Headline check').click()
  await check.getByRole('button', { name: 'Brazil' }).click()
  await expect(check).toContainText('cannot tell whether either is true')
  await expectAccessible(page)
  await check.getByRole('button', { name: 'Show in the article' }).click()
  const selected = await desk.body.evaluate((box: HTMLTextAreaElement) =>
    box.value.slice(box.selectionStart, box.selectionEnd),
  )
  expect(selected).toMatch(/^Hạn hán kéo dài tại Brazil.*giảm\.$/)

  await desk.title.fill('')
  await expect(check).toBeHidden()
})
