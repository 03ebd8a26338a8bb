// The built library in a worker of someone else's Vite app, made from the files in docs/api.md.

import { cp, readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, test } from '@playwright/test'
import { build, createServer, preview, type InlineConfig } from 'vite'
import { METRO } from '../src/engine/fixtures/articles.ts'

const EXAMPLE_FILE = /```js\n\/\/ (\S+\.js)\n([^]*?)```/g

/** Inside the checkout, whose node_modules then supplies the library's dependencies. */
async function createApp(root: string) {
  for (const path of ['dist/lib', 'package.json']) {
    await cp(path, join(root, 'node_modules/keylens', path), { recursive: true })
  }
  await cp('public/models', join(root, 'public/models'), { recursive: true })
  await writeFile(join(root, 'package.json'), '{ "type": "module" }')
  await writeFile(
    join(root, 'index.html'),
    '<meta charset="utf-8"><script type="module" src="main.js"></script>',
  )
  const manual = await readFile('docs/api.md', 'utf8')
  for (const [, name, code] of manual.matchAll(EXAMPLE_FILE)) {
    // Chinese needs a second wasm file, which the bundler has to find as well.
    const more = name === 'main.js' ? `tagger.postMessage(${JSON.stringify(METRO)})` : ''
    await writeFile(join(root, name!), code + more)
  }
}

const SERVERS = {
  async 'when built'(config: InlineConfig) {
    await build(config)
    return preview({ ...config, preview: { port: 0 } })
  },
  async 'in development'(config: InlineConfig) {
    const server = await createServer({
      ...config,
      server: { port: 0, fs: { allow: [process.cwd()] } },
    })
    return server.listen()
  },
}

for (const [mode, serve] of Object.entries(SERVERS)) {
  test(`tags articles in another app's worker ${mode}`, async ({ page }, { outputDir: root }) => {
    await createApp(root)
    const server = await serve({ root, logLevel: 'error' })
    const logged: unknown[] = []
    page.on('console', async (message) => {
      if (message.location().url.match(/main\.js|index-/))
        logged.push(await message.args()[0]?.jsonValue())
    })
    const listWith = (text: RegExp) =>
      expect.arrayContaining([expect.objectContaining({ text: expect.stringMatching(text) })])
    try {
      await page.goto(server.resolvedUrls!.local[0]!)
      await expect
        .poll(() => logged, { timeout: 120_000 })
        .toEqual(expect.arrayContaining([listWith(/vàng/i), listWith(/地铁/)]))
    } finally {
      await server.close()
    }
  })
}
