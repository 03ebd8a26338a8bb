// <keylens-tags> in other people's pages, with its files gathered as docs/cms.md says. The tags that
// these tests look for come from a vocabulary of their own, so that no model decides them.

import { execFileSync, execSync } from 'node:child_process'
import { mkdir, mkdtemp, readFile, rm, symlink, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { expect, test, type Locator, type Page } from '@playwright/test'
import { build, preview, type PreviewServer } from 'vite'
import { METRO } from '../src/engine/fixtures/articles.ts'
import { EMPTY_PROFILE, writeProfile } from '../src/engine/profile.ts'
import { COFFEE, expectAccessible, STORM } from './fixtures.ts'

const RULES = {
  ...EMPTY_PROFILE.rules,
  vocabulary: [
    { tag: 'Giá cà phê', aliases: [], id: '7' },
    { tag: 'Đà Nẵng', aliases: ['Tourane'], id: '9' },
  ],
  blocklist: ['tin nóng'],
}

let root: string
let servers: PreviewServer[]
/** The CMS's origin, and the element's folder on another. */
let cms: string, assets: string

test.beforeAll(async () => {
  root = await mkdtemp(join(tmpdir(), 'keylens-'))
  const manual = await readFile('docs/cms.md', 'utf8')
  const example = (language: string) => manual.split('```' + language)[1]!.split('```')[0]!
  for (const folder of ['dist', 'public']) await symlink(resolve(folder), join(root, folder))
  execSync(example('sh'), { cwd: root })
  await writeFile(join(root, 'site/index.html'), example('html'))
  await writeFile(join(root, 'site/keylens/house.keylens'), writeProfile({ rules: RULES }))
  const serve = () =>
    preview({
      configFile: false,
      root,
      appType: 'mpa',
      build: { outDir: 'site' },
      preview: { port: 0 },
    })
  servers = [await serve(), await serve()]
  cms = servers[0]!.resolvedUrls!.local[0]!
  assets = `${servers[1]!.resolvedUrls!.local[0]}keylens/`
})

test.afterAll(async () => {
  for (const server of servers) await server.close()
  await rm(root, { recursive: true })
})

async function open(page: Page, html: string) {
  const script = `<script type="module" src="${assets}keylens-tags.js"></script>`
  const head = `<!doctype html><html lang="en"><meta charset="utf-8">${script}`
  await writeFile(
    join(root, 'site/cms.html'),
    head + html.replaceAll('PROFILE', `profile="${assets}house.keylens"`),
  )
  await page.goto(`${cms}cms.html`)
}

const offer = (panel: Locator | Page, text: string) =>
  panel.getByRole('checkbox', { name: `“${text}”` })

async function addTags(panel: Locator | Page, text: string) {
  await panel.getByRole('textbox', { name: 'Add a tag' }).fill(text)
  await panel.getByRole('textbox', { name: 'Add a tag' }).press('Enter')
}

test('runs the example as printed, and stores nothing', async ({ page }) => {
  await page.goto(cms)
  const first = page.locator('.suggestions li').first()
  const text = await first.locator('.phrase > span').textContent()
  await first.getByRole('checkbox').check()
  await expect(page.locator('#tags')).toHaveValue(`markets, ${text}`)
  await page.getByRole('button', { name: 'Undo' }).click()
  await expect(page.locator('#tags')).toHaveValue('markets')
  const stored = () =>
    indexedDB.databases().then((all) => all.length + localStorage.length + sessionStorage.length)
  expect(await page.evaluate(stored)).toBe(0)
  await page.evaluate(() => {
    const main = document.createElement('main')
    main.innerHTML = '<h1>Story</h1>'
    main.append(...document.body.children)
    document.body.append(main)
  })
  await expect(first.getByRole('checkbox')).toBeVisible()
  await expectAccessible(page)
})

test('follows two stories from another origin, with one model that loads when needed', async ({
  page,
}) => {
  const requests: string[] = []
  page.context().on('request', (request) => requests.push(request.url()))
  const panel =
    '<keylens-tags title-field=".title" body-field=".body" tags-field=".tags" PROFILE></keylens-tags>'
  await open(
    page,
    `<style>html { font-size: 10px } * { letter-spacing: 9px; color: red } button { display: none }</style>
    <p class="hint">The page’s own</p>
    <form id="coffee"><input class="title"><input class="tags" value="tin nóng; Tây Nguyên">${panel}
      <div class="body"><p>Đà Nẵng, in the toolbar</p><div contenteditable></div></div></form>
    <form id="storm"><input class="title"><iframe class="body" srcdoc="<body contenteditable>"></iframe>${panel}
      <select class="tags" multiple><option value="3" selected>mưa<option value="9">Da Nang</select></form>`,
  )
  const [coffee, storm] = [page.locator('#coffee'), page.locator('#storm')]
  await expect(storm.getByText('Paste or write an article')).toBeVisible()
  expect(requests).toEqual([`${cms}cms.html`, `${assets}keylens-tags.js`])

  await coffee.locator('.title').fill(COFFEE.title)
  await coffee.locator('[contenteditable]').fill(COFFEE.body)
  await storm.frameLocator('iframe').locator('body').fill(`${STORM.title}. ${STORM.body}`)
  await offer(coffee, 'Giá cà phê').check()
  await offer(storm, 'Đà Nẵng').check()
  await expect(coffee.locator('.tags')).toHaveValue('tin nóng; Tây Nguyên; Giá cà phê')
  await expect(storm.locator('.tags')).toHaveValues(['3', '9'])
  await expect(offer(coffee, 'Đà Nẵng')).toHaveCount(0)
  expect(requests.filter((url) => /manifest|house/.test(url))).toEqual([
    `${assets}house.keylens`,
    `${assets}models/vi/manifest.json`,
  ])

  await coffee.locator('.tags').fill('Tây Nguyên')
  await expect(offer(coffee, 'Giá cà phê')).not.toBeChecked()
  await addTags(coffee, 'tourane, Tin nóng')
  await expect(coffee.locator('.tags')).toHaveValue('Tây Nguyên, Đà Nẵng')
  await expect(coffee.getByRole('alert')).toContainText('Tin nóng')

  const chip = coffee.locator('.chip-text').first()
  await expect(chip).toHaveCSS('font-size', '14px')
  await expect(chip).not.toHaveCSS('color', 'rgb(255, 0, 0)')
  await expect(coffee.locator('.hint').first()).toHaveCSS('letter-spacing', 'normal')
  await expect(page.getByText('The page’s own')).toHaveCSS('font-size', '10px')
})

test('works from a bundle, through properties and its event', async ({ page }) => {
  const app = join(root, 'app')
  await mkdir(join(app, 'node_modules'), { recursive: true })
  await symlink(resolve('.'), join(app, 'node_modules/keylens'))
  await writeFile(
    join(app, 'index.html'),
    `<!doctype html><html lang="zh-CN"><meta charset="utf-8"><keylens-tags assets="/keylens"></keylens-tags><output></output>
    <script>
      const panel = document.querySelector('keylens-tags')
      panel.article = ${JSON.stringify(METRO)}
      panel.tags = ['交通']
      panel.vocabulary = [{ tag: '轨道交通', aliases: ['轨交'], id: 'm1' }]
      addEventListener('tagschange', ({ detail }) => (document.querySelector('output').value = JSON.stringify(detail.tags)))
    </script>
    <script type="module">import 'keylens/element'</script>`,
  )
  await build({
    configFile: false,
    root: app,
    base: './',
    logLevel: 'error',
    build: { outDir: '../site/app' },
  })
  await page.goto(`${cms}app/`)
  await expect(page.getByRole('checkbox').first()).toBeVisible()
  await page.getByRole('textbox').fill('轨交')
  await page.keyboard.press('Enter')
  await expect(page.locator('output')).not.toBeEmpty()
  await expect(page.getByRole('heading', { name: '您的标签' })).toBeVisible()
  expect(JSON.parse(await page.locator('output').innerText())).toMatchObject([
    { text: '交通' },
    { text: '轨道交通', id: 'm1' },
  ])
})

test('can be imported by a server that renders the page', () => {
  const script = `await import('keylens/element'); console.log('rendered')`
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', script])
  expect(String(output)).toBe('rendered\n')
})

test('lets the editor change the section, and follows its field', async ({ page }) => {
  await open(
    page,
    `<input id="section" value="sport"><keylens-tags section-field="#section"></keylens-tags>
    <script>addEventListener('sectionchange', ({ detail }) => (document.title = detail.section))</script>`,
  )
  const [picker, field] = [page.getByRole('combobox'), page.locator('#section')]
  await expect(picker).toHaveValue('sport')
  await picker.selectOption('weather')
  await expect(field).toHaveValue('weather')
  await expect(page).toHaveTitle('weather')
  await page.getByRole('button', { name: 'Undo' }).click()
  await expect(field).toHaveValue('sport')
  await field.fill('health')
  await expect(picker).toHaveValue('health')
})

test('says what is missing, and recovers', async ({ page }) => {
  await page.route('**/house.keylens', (route) => route.abort(), { times: 1 })
  await open(
    page,
    `<textarea>${STORM.body}</textarea>
    <keylens-tags body-field="textarea" tags-field="#late" PROFILE></keylens-tags>`,
  )
  await expect(page.getByRole('alert')).toHaveText([
    /tags-field="#late"/,
    /profile could not be downloaded/,
  ])
  await page.evaluate(() =>
    document.body.insertAdjacentHTML('beforeend', '<input id="late" value="bão số 5">'),
  )
  await page.getByRole('button', { name: 'Try again' }).click()
  await offer(page, 'Đà Nẵng').check()
  await expect(page.locator('#late')).toHaveValue('bão số 5, Đà Nẵng')
  await expect(page.getByRole('alert')).toHaveCount(0)
})
