import { encode } from '@msgpack/msgpack'
import type { Page } from '@playwright/test'
import { COFFEE, deskOf, expect, expectAccessible, jsonl, test } from './fixtures.ts'

const HOUSE_TAG = 'Chuyện Nhà Nông 360'
const STORED_PROFILE = 'src/profiles/fixtures/profile-v1.keylens'

function archive(days: number) {
  const lines = Array.from({ length: days }, (_, day) => [
    { ...COFFEE, title: `${COFFEE.title} ${day}`, tags: ['giá cà phê', HOUSE_TAG] },
    { title: `Đội tuyển bóng đá thắng trận thứ ${day}`, tags: ['bóng đá'] },
  ])
  return jsonl(lines.flat())
}

const blocked = (page: Page) => page.getByRole('list', { name: 'Blocklist' }).getByRole('listitem')
const importFile = (page: Page, file: Parameters<Page['setInputFiles']>[1]) =>
  page.setInputFiles('input[accept=".keylens"]', file)

async function block(page: Page, tag: string) {
  await page.getByLabel('Tags to block').fill(tag)
  await deskOf(page).button('Block').click()
}

test('learns from an archive, and uses it at the desk and in batches', async ({ page, desk }) => {
  await page.goto('/#newsroom')
  await page.getByLabel('Drop an archive').setInputFiles(archive(3000))
  await expect(page.getByText('Step 1 of 2')).toBeVisible()
  await desk.button('Cancel').click()
  await expect(desk.button('Export profile')).toBeDisabled()

  await page.getByLabel('Drop an archive').setInputFiles(archive(10))
  await expect(page.getByText('3 house tags, from 20 articles')).toBeVisible()
  await expect(page.getByRole('definition')).toHaveCount(2)
  await page.getByLabel('Tags for the vocabulary').fill('Tỉnh Đắk Lắk = Đắk Lắk')
  await desk.button('Add to vocabulary').click()
  await block(page, 'Brazil')
  await expectAccessible(page)

  await desk.goTo('Desk')
  await desk.write(COFFEE)
  await desk.showMore()
  await expect(desk.absent.getByRole('listitem').first()).toContainText(`${HOUSE_TAG} house tag`)
  await expect(desk.present).toContainText(' new')
  expect(await desk.phrases()).toContain('Tỉnh Đắk Lắk')
  expect(await desk.phrases()).not.toContain('Brazil')
  await desk.button(`Reject “${HOUSE_TAG}”`).click()

  await desk.goTo('Batch')
  await page.getByLabel('Drop files here').setInputFiles(archive(1))
  await expect(page.getByRole('table')).toContainText(HOUSE_TAG)
  await desk.goTo('Newsroom')
  await expect(page.getByText('decisions from the desk: 1.')).toBeVisible()
})

test('adds archives up, asks for unknown columns, and merges duplicates', async ({
  page,
  desk,
}) => {
  await page.goto('/#newsroom')
  await importFile(page, STORED_PROFILE)
  await expect(page.getByText('Fitted to another version of the model')).toBeVisible()

  const rows = [
    'c1,c2,c3',
    `${COFFEE.title.replaceAll(',', '')},"${COFFEE.body}","Tập đoàn VLT, VLT, cà phê"`,
  ]
  const table = { name: 'export.csv', mimeType: 'text/csv', buffer: Buffer.from(rows.join('\n')) }
  await page.getByLabel('Add another archive').setInputFiles(table)
  await page.getByLabel('Tags column').selectOption('c3')
  await desk.button('Use these columns').click()
  const archives = page.getByRole('list', { name: 'Archives learned' }).getByRole('heading')
  await expect(archives).toHaveText(['export.csv', 'Earlier archive'])
  await expectAccessible(page)

  await desk.button('Keep “VLT”, with “Tập đoàn VLT” as its alias').click()
  await expect(page.getByRole('list', { name: 'Vocabulary' })).toContainText('VLT = Tập đoàn VLT')
  await expect(page.getByRole('list', { name: 'Likely duplicates' })).toBeHidden()
  await block(page, 'Lady Gaga, Vogue')
  await expect(blocked(page)).toHaveText(['tin nóng', 'Lady Gaga', 'Vogue'])

  await desk.button('Remove “Earlier archive”').click()
  await desk.button('Delete it').click()
  await expect(archives).toHaveText(['export.csv'])
})

test('exports and imports a profile, and loses nothing to a damaged or newer file', async ({
  page,
  desk,
}) => {
  await page.goto('/#newsroom')
  await block(page, 'quảng cáo')
  const buffer = await desk.save('Export profile')
  const file = { name: 'newsroom.keylens', mimeType: 'application/octet-stream', buffer }
  await importFile(page, { ...file, buffer: buffer.subarray(0, -1) })
  await expect(page.getByRole('alert')).toContainText('damaged')
  const newer = Buffer.from(encode({ format: 'keylens-profile', version: 99 }))
  await importFile(page, { ...file, buffer: newer })
  await expect(page.getByRole('alert')).toContainText('newer Keylens')
  await expect(blocked(page)).toHaveText(['quảng cáo'])

  await importFile(page, STORED_PROFILE)
  await desk.button('Replace it').click()
  await expect(blocked(page)).toHaveText(['tin nóng'])
  await desk.button('Remove profile').click()
  await desk.button('Delete it').click()
  await importFile(page, file)
  await expect(blocked(page)).toHaveText(['quảng cáo'])
})

test('keeps the changes of two tabs, one of which met a full disk', async ({ page, context }) => {
  const other = await context.newPage()
  for (const tab of [page, other]) await tab.goto('/#newsroom')
  await page.evaluate(() => {
    const { prototype } = IDBObjectStore
    const put = Object.getOwnPropertyDescriptor(prototype, 'put')!
    prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError')
    }
    addEventListener('freed', () => Object.defineProperty(prototype, 'put', put))
  })
  await block(page, 'one')
  await expect(page.getByRole('alert')).toContainText('not being saved')
  await expect(blocked(page)).toHaveText(['one'])

  await page.evaluate(() => dispatchEvent(new Event('freed')))
  await block(other, 'two')
  await expect(blocked(other)).toHaveText(['two', 'one'])
  await expect(page.getByRole('alert')).toBeHidden()
  await page.reload()
  await expect(blocked(page)).toHaveText(['two', 'one'])
})

test('leaves the saved profile whole when a write fails half-way', async ({
  page,
  context,
  desk,
}) => {
  const other = await context.newPage()
  for (const tab of [page, other]) await tab.goto('/#newsroom')
  await block(other, 'one')
  await expect(blocked(page)).toHaveText(['one'])
  await page.evaluate(() => {
    const put = Reflect.get(IDBObjectStore.prototype, 'put')
    IDBObjectStore.prototype.put = function (record, key) {
      const request = put.call(this, record, key)
      request.onsuccess = () => this.transaction.abort()
      return request
    }
  })
  await block(page, 'two')
  await expect(page.getByRole('alert')).toContainText('not being saved')
  expect(String(await desk.save('Export profile'))).toContain('two')
  page.once('dialog', (warning) => void warning.accept())
  await page.reload()
  await expect(blocked(page)).toHaveText(['one'])
})

test('saves nothing over a stored profile that it cannot open, until told to', async ({
  page,
  desk,
}) => {
  await page.goto('/#newsroom')
  await block(page, 'one')
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        const opening = indexedDB.open('keylens')
        opening.onsuccess = () => {
          const transaction = opening.result.transaction('profiles', 'readwrite')
          transaction
            .objectStore('profiles')
            .put({ revision: 1, file: Uint8Array.of(7) }, 'current')
          transaction.oncomplete = resolve
        }
      }),
  )
  await page.reload()
  await block(page, 'two')
  expect([...(await desk.save('Download it'))]).toEqual([7])
  await desk.button('Delete it').click()
  await expect(page.getByRole('alert')).toHaveCount(0)
  await page.reload()
  await expect(blocked(page)).toHaveText(['two'])
})
