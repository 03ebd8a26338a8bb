// Gives each system a Chromium of its own, so that its memory and its caches are its own too.

import { chromium, type Browser, type Page } from '@playwright/test'
import type { Backend } from '../../src/engine/api.ts'
import { findChromium } from '../../src/nn/testing/chromium.ts'
import { residentMegabytes } from './memory.ts'
import { pageUrl, type PageName } from './site.ts'

const FLAGS = [
  '--enable-unsafe-webgpu', // lets the software adapter stand in where there is no GPU
  '--enable-features=Vulkan', // without which Linux offers no hardware adapter
  '--js-flags=--expose-gc',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost',
]
const PATIENCE_MS = 300_000

export interface Tab {
  browser: Browser
  page: Page
  /** What the page's process holds and, for WebGPU, the GPU process too. */
  megabytes(backend: Backend): Promise<number>
}

type Host = Record<string, (...args: never[]) => unknown>

export interface WorkerTab<Methods extends Host> extends Tab {
  call<Name extends keyof Methods & string>(
    name: Name,
    ...args: Parameters<Methods[Name]>
  ): Promise<Awaited<ReturnType<Methods[Name]>>>
}

const browsers: Browser[] = []

export async function openTab(): Promise<Tab> {
  // A profile on disk, as a user has: a private one keeps its caches in memory.
  const context = await chromium.launchPersistentContext('', {
    executablePath: findChromium(),
    viewport: { width: 1440, height: 900 },
    locale: 'en-US',
    args: FLAGS,
  })
  context.setDefaultTimeout(PATIENCE_MS)
  const [browser, page] = [context.browser()!, context.pages()[0]!]
  browsers.push(browser)
  page.on('pageerror', console.error)
  const devTools = await browser.newBrowserCDPSession()

  /** Of the renderers, the largest is the page's: the others are spares or the browser's own. */
  async function largest(type: 'renderer' | 'GPU'): Promise<number> {
    const { processInfo } = await devTools.send('SystemInfo.getProcessInfo')
    const pids = processInfo.filter((info) => info.type === type).map(({ id }) => id)
    return Math.max(0, ...pids.map(residentMegabytes))
  }
  return {
    browser,
    page,
    async megabytes(backend) {
      for (const worker of page.workers()) await worker.evaluate('gc()')
      return (await largest('renderer')) + (backend === 'webgpu' ? await largest('GPU') : 0)
    },
  }
}

/** Opens one of the benchmark's pages, whose worker has these methods. */
export async function openWorker<Methods extends Host>(
  name: PageName,
): Promise<WorkerTab<Methods>> {
  const url = await pageUrl(name)
  const tab = await openTab()
  await tab.page.goto(url)
  return {
    ...tab,
    call: (method, ...args) =>
      tab.page.evaluate((call) => window.worker[call.method]!(...call.args), {
        method: method as string,
        args: args as unknown[],
      }) as never,
  }
}

export async function closeTabs(): Promise<void> {
  await Promise.all(browsers.splice(0).map((browser) => browser.close()))
}

export interface Adapter {
  label: string
  software: boolean
}

export async function adapterOf(page: Page, backend: Backend): Promise<Adapter> {
  if (backend === 'wasm') return { label: 'wasm', software: false }
  return page.evaluate(async () => {
    const adapter = await navigator.gpu?.requestAdapter({ powerPreference: 'high-performance' })
    if (!adapter) throw new Error('This Chromium has no WebGPU adapter.')
    const { vendor, architecture, isFallbackAdapter: software } = adapter.info
    return { label: `WebGPU, ${vendor} ${architecture}${software ? ' (software)' : ''}`, software }
  })
}
