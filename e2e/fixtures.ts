// The desk as its user sees it, and a static host whose files a test may change.

import { cp, mkdtemp, readFile, rm } from 'node:fs/promises'
import type { RequestListener } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import AxeBuilder from '@axe-core/playwright'
import { test as base, expect, type Locator, type Page } from '@playwright/test'
import { preview } from 'vite'
import { newDraft, withAccepted } from '../src/app/draft/draft.ts'
import { writeDraft } from '../src/app/draft/format.ts'
import type { Article } from '../src/engine/api.ts'

export const COFFEE = {
  title: 'Giá cà phê tăng mạnh, nông dân Đắk Lắk giữ hàng',
  body: [
    'Giá cà phê tại Tây Nguyên sáng nay tăng thêm 2.000 đồng mỗi kg, lên mức cao nhất trong ba tháng. Ở Đắk Lắk, nhiều nông dân chưa bán vì tin rằng giá cà phê còn đi lên.',
    'Hạn hán kéo dài tại Brazil làm nguồn cung cà phê thế giới giảm. Các doanh nghiệp xuất khẩu cà phê của Việt Nam đang khó gom đủ hàng để giao cho đối tác châu Âu.',
  ].join('\n\n'),
}

/** As short as a story can be, for tests on the slow software GPU. */
export const STORM = {
  title: 'Bão đổ bộ Đà Nẵng',
  body: 'Cơn bão gây mưa lớn ở Đà Nẵng. Sau bão, nhiều tuyến phố ngập sâu.',
}

export function deskOf(page: Page) {
  const box = (name: string) => page.getByRole('textbox', { name, exact: true })
  const list = (name: string) => page.getByRole('list', { name, exact: true })
  const desk = {
    title: box('Title'),
    lead: box('Lead'),
    body: box('Article'),
    present: list('Present keyphrases'),
    absent: list('Absent keyphrases'),
    yours: list('Your tags').getByRole('listitem'),
    status: page.getByRole('status'),
    heatmap: page.getByRole('img', { name: 'attention' }),
    method: page.getByRole('combobox', { name: 'Method' }),
    button: (name: string | RegExp) => page.getByRole('button', { name, exact: true }),

    async open(url = '/') {
      await page.goto(url)
      await expect(desk.present.getByRole('listitem').first()).toBeVisible()
    },
    /** For the next visit: an article, and one accepted tag. */
    async storeDraft(article: Article, tag: string) {
      const draft = withAccepted(newDraft(article), [{ text: tag, type: 'topic' }])
      await page.addInitScript(([key, stored]) => void (localStorage[key] ??= stored), [
        `keylens.story.${draft.id}`,
        writeDraft(draft),
      ] as const)
    },
    async openSample(title: string) {
      await desk.button('Samples').click()
      await desk.button(title).click()
      await desk.settled()
    },
    async write({ title, body }: { title: string; body: string }) {
      await desk.title.fill(title)
      await desk.body.fill(body)
      await desk.settled()
    },
    async settled() {
      await expect(desk.present).toHaveAttribute('aria-busy', 'false')
    },
    async phrases(from: Locator = page.locator('.suggestions')) {
      await desk.settled()
      return from.locator('.phrase > span').allTextContents()
    },
    /** The default list, without the runners-up. */
    bestPhrases() {
      return desk.phrases(page.locator('.suggestions li:not(.runner-up)'))
    },
    async showMore() {
      await desk.button('Show weaker candidates').click()
      await desk.settled()
    },
    async addTags(text: string) {
      await box('Add a tag').fill(text)
      await page.keyboard.press('Enter')
    },
    async goTo(name: string) {
      await page.getByRole('navigation').getByRole('link', { name }).click()
    },
    /** Clicks through to a download and reads it. */
    async save(...steps: (string | Locator)[]) {
      const download = page.waitForEvent('download')
      for (const step of steps) await (typeof step === 'string' ? desk.button(step) : step).click()
      return readFile(await (await download).path())
    },
    async exportBatch() {
      const lines = String(await desk.save('Export', 'JSON Lines')).trim()
      return lines.split('\n').map((line) => JSON.parse(line))
    },
  }
  return desk
}

export async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).analyze()
  expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([])
}

export const SOFTWARE_GPU: Parameters<typeof base.use>[0] = {
  launchOptions: ({ launchOptions }, provide) =>
    provide({
      ...launchOptions,
      args: ['--enable-unsafe-webgpu', '--use-webgpu-adapter=swiftshader'],
    }),
}

export function jsonl(lines: (object | string)[]) {
  const text = lines
    .map((line) => (typeof line === 'string' ? line : JSON.stringify(line)))
    .join('\n')
  return { name: 'news.jsonl', mimeType: 'text/plain', buffer: Buffer.from(text) }
}

/** Serves a copy of the build from a sub-path. */
async function startHost(headers: Record<string, string>) {
  const folder = await mkdtemp(join(tmpdir(), 'keylens-'))
  await cp('dist/app', folder, { recursive: true })
  const server = await preview({
    configFile: false,
    appType: 'mpa',
    base: '/newsroom/tools/',
    build: { outDir: folder },
    preview: { port: 0, headers },
    logLevel: 'silent',
    plugins: [
      {
        name: 'intercept',
        configurePreviewServer({ middlewares }) {
          middlewares.use(
            (request, response, next) => host.intercept?.(request, response) || next(),
          )
        },
      },
    ],
  })
  const manifestPath = join(folder, 'models/vi/manifest.json')
  const manifest = JSON.parse(await readFile(manifestPath, 'utf8'))
  const host = {
    url: server.resolvedUrls!.local[0]!,
    folder,
    manifestPath,
    manifest,
    /** One file of the Vietnamese pack. */
    modelFile: join(folder, 'models/vi', manifest.files.generator.path),
    /** Returns true when it has answered the request itself. */
    intercept: undefined as ((...exchange: Parameters<RequestListener>) => boolean) | undefined,
    stop: () => server.close(),
  }
  return host
}

export const test = base.extend<{
  desk: ReturnType<typeof deskOf>
  hostHeaders: Record<string, string>
  host: Awaited<ReturnType<typeof startHost>>
}>({
  desk: async ({ page }, provide) => {
    const errors: Error[] = []
    page.on('pageerror', (error) => errors.push(error))
    await provide(deskOf(page))
    expect(errors).toEqual([])
  },
  hostHeaders: [{}, { option: true }],
  host: async ({ hostHeaders }, provide) => {
    const host = await startHost(hostHeaders)
    await provide(host)
    await host.stop()
    await rm(host.folder, { recursive: true })
  },
})

export { expect }
