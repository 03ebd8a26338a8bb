// From the zip to a saved post, as an administrator and an editor would go.

import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test as base, expect, type Page } from '@playwright/test'
import { EMPTY_PROFILE, writeProfile } from '../../src/engine/profile.ts'
import { COFFEE } from '../fixtures.ts'
import { ADMIN, createSite } from './site.ts'

const test = base.extend<{ site: ReturnType<typeof createSite> }>({
  site: async ({ baseURL }, provide) => {
    const site = createSite(baseURL!)
    try {
      await site.start()
      await provide(site)
    } finally {
      await site.stop()
    }
  },
})

async function installPlugin(page: Page, profile: string) {
  await page.request.get('/wp-login.php')
  await page.request.post('/wp-login.php', {
    form: { log: ADMIN.name, pwd: ADMIN.password },
    maxRedirects: 0,
  })
  await page.goto('/wp-admin/plugin-install.php?tab=upload')
  await page.locator('#pluginzip').setInputFiles('dist/wordpress/keylens.zip')
  await page.getByRole('button', { name: 'Install Now' }).click()
  await page.getByRole('link', { name: 'Activate Plugin' }).click()
  await expect(page.getByText('Plugin activated.')).toBeVisible()
  await page.goto('/wp-admin/options-writing.php')
  await page.getByLabel('Address of the Keylens profile').fill(profile)
  await page.getByRole('button', { name: 'Save Changes' }).click()
  await expect(page.getByText('Settings saved.')).toBeVisible()
}

test('tags a post in the block editor with the site’s own terms', async ({
  page,
  site,
  baseURL,
}) => {
  const requests: string[] = []
  page.context().on('request', (request) => requests.push(request.url()))
  const rules = { ...EMPTY_PROFILE.rules, vocabulary: [{ tag: 'Đắk Lắk', aliases: ['Daklak'] }] }
  writeFileSync(join(site.root, 'house.keylens'), writeProfile({ rules }))
  const [coffee, province] = site.evaluate(
    `array_map(fn ($name) => wp_insert_term($name, 'post_tag')['term_id'], ['Giá Cà Phê', 'Đắk Lắk'])`,
  )
  const post = site.evaluate(`wp_insert_post([
    'post_title' => 'Bản nháp',
    'post_content' => '<!-- wp:paragraph --><p>Đang viết.</p><!-- /wp:paragraph -->',
    'tags_input' => ['R&D', 'tin cũ'],
  ])`)
  await installPlugin(page, `${baseURL}/house.keylens`)

  await page.goto(`/wp-admin/post.php?post=${post}&action=edit`)
  const opener = page.getByRole('button', { name: 'Keylens', exact: true })
  await opener.waitFor()
  expect(requests.filter((url) => url.includes('/keylens/element/'))).toEqual([])
  await opener.click()
  const panel = page.locator('keylens-tags')
  const yours = panel.getByRole('list', { name: 'Your tags' }).getByRole('listitem')
  await expect(yours).toHaveText(['R&D', 'tin cũ'])

  await page.getByRole('textbox', { name: 'Add title' }).fill(COFFEE.title)
  await page.getByRole('document', { name: 'Paragraph' }).fill(COFFEE.body.replaceAll('\n\n', ' '))
  await panel.getByRole('checkbox', { name: 'Accept “Giá Cà Phê”' }).check()
  await panel.getByRole('button', { name: 'Remove “tin cũ”' }).click()
  await panel.getByRole('textbox', { name: 'Add a tag' }).fill('Daklak, x<y & z')
  await page.keyboard.press('Enter')
  await expect(yours).toHaveText(['R&D', 'Giá Cà Phê', 'Đắk Lắk', 'x<y & z'])
  await panel.getByRole('combobox').selectOption('weather')
  const isLocked = `wp.data.select('core/editor').isPostSavingLocked()`
  await expect.poll(() => page.evaluate(isLocked)).toBe(false)
  await page.getByRole('button', { name: 'Save draft' }).click()
  await expect(page.getByRole('button', { name: 'Save draft' })).toHaveText('Saved')

  const terms = site.evaluate(`wp_get_post_tags(${post}, ['fields' => 'id=>name'])`)
  expect(terms).toMatchObject({ [coffee]: 'Giá Cà Phê', [province]: 'Đắk Lắk' })
  expect(Object.values<string>(terms).sort()).toEqual([
    'Giá Cà Phê',
    'R&amp;D',
    'x&lt;y &amp; z',
    'Đắk Lắk',
  ])
  expect(site.evaluate(`get_post_meta(${post}, 'keylens_section', true)`)).toBe('weather')
  expect(site.evaluate(`(int) wp_count_terms(['taxonomy' => 'post_tag'])`)).toBe(5)
  expect(
    requests.filter((url) => url.startsWith('http') && !url.startsWith(`${baseURL}/`)),
  ).toEqual([])
  expect((await fetch(`${baseURL}/?rest_route=/keylens/v1/tags`)).status).toBe(401)
})
