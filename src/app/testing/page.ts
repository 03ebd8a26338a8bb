// The page's stores without a browser: storage that outlives a reload, and an engine whose tags are
// an article's first words.

import { IDBFactory } from 'fake-indexeddb'
import { vi } from 'vitest'
import type { Article } from '../../engine/api.ts'
import { readArticles } from '../../formats/read.ts'
import { tokenizeArticle } from '../../text/phrases.ts'
import type { ReadRow } from '../batch/entries.ts'

const MODULES = {
  analysis: () => import('../analysis/store.ts'),
  batch: () => import('../batch/store.ts'),
  table: () => import('../batch/table.ts'),
  entries: () => import('../batch/entries.ts'),
  storage: () => import('../batch/storage.ts'),
  store: () => import('../draft/store.ts'),
  stories: () => import('../draft/stories.ts'),
  saving: () => import('../draft/saving.ts'),
  entry: () => import('../editor/entry.ts'),
  profile: () => import('../profile/store.ts'),
  adding: () => import('../tags/adding.ts'),
  tagging: () => import('../tags/tagging.ts'),
}
export type Page = { [Name in keyof typeof MODULES]: Awaited<ReturnType<(typeof MODULES)[Name]>> }

export function suggestionsFor({ body = '' }: Article): string[] {
  return [...new Set(body.match(/\p{L}+/gu))].slice(0, 3)
}

async function inspect(article: Article): Promise<object> {
  const keyphrases = suggestionsFor(article).map((text) => ({
    text,
    kind: 'present',
    type: 'topic',
    score: 0.5,
    spans: [],
  }))
  const recommended = keyphrases.length
  return { language: 'und', keyphrases, recommended, tokens: tokenizeArticle(article) }
}

async function readFiles(
  files: File[],
  deliver: (rows: ReadRow[]) => void,
  signal: AbortSignal,
): Promise<void> {
  for (const [fileIndex, file] of files.entries()) {
    for await (const row of readArticles(file)) {
      signal.throwIfAborted()
      deliver([{ ...row, file: file.name, fileIndex }])
    }
  }
}

/** Its items are its own properties, as a browser's are. */
function newStorage(): Storage {
  const items: Record<string, string> = {}
  return Object.setPrototypeOf(items, {
    getItem: (key: string) => items[key] ?? null,
    setItem: (key: string, value: string) => (items[key] = value),
    removeItem: (key: string) => delete items[key],
  }) as Storage
}

export function newDevice(): void {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  const globals = {
    localStorage: newStorage(),
    sessionStorage: newStorage(),
    indexedDB: new IDBFactory(),
    location: { search: '' },
    addEventListener: () => {},
    BroadcastChannel: undefined,
  }
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value)
  vi.doMock('../batch/reading.ts', () => ({ readFiles }))
  vi.doMock('../worker/client.ts', () => ({
    createClient: () => ({ atOnce: 2, start: () => {}, inspect, analyze: inspect }),
    mayPass: () => false,
  }))
  vi.doMock('../worker/site.ts', () => ({ OWN_SITE: {} }))
  vi.doMock('../offline/store.ts', () => ({ keepPackOf: () => {} }))
}

/** Opens the page anew, as a reload does. */
export async function openPage(): Promise<Page> {
  vi.resetModules()
  const { keepStories } = await MODULES.saving()
  keepStories()
  const loaded: Record<string, unknown> = {}
  for (const [name, load] of Object.entries(MODULES)) loaded[name] = await load()
  const page = loaded as Page
  page.profile.keepProfile()
  page.analysis.followDraft()
  await settle(page)
  return page
}

/** Waits for the desk's analysis, the batch and storage. */
export async function settle({ analysis, batch, storage }: Page): Promise<void> {
  await batch.catchUp()
  await vi.runAllTimersAsync()
  await analysis.currentResult()
  await storage.write()
}
