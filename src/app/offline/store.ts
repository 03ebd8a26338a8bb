// What works with the network off: the service worker's state, and which packs are stored.

import { create } from 'zustand'
import { PACK_LANGUAGES, type Analysis, type PackLanguage } from '../../engine/api.ts'
import { packLanguageOf } from '../../engine/parts.ts'
import { reanalyze, useAnalysis } from '../analysis/store.ts'
import { mayPass } from '../worker/client.ts'
import { MODELS_URL } from '../worker/site.ts'
import { dropFiles, listFiles, storedUrls, storeFiles, type PackFile } from './packs.ts'

export interface Pack {
  bytes?: number
  state: 'absent' | 'storing' | 'stored' | 'failed'
}

interface OfflineState {
  appStored: boolean
  packs: Partial<Record<PackLanguage, Pack>>
  /** Set while a new version waits. */
  applyUpdate?: () => void
}

/** The wait doubles at each failure, since a full disk fails only after a whole download. */
const FIRST_RETRY_MS = 5000

/** The packs that were used or asked for, and are not to be left unstored. */
const wanted = new Set<PackLanguage>()
const attempts = new Map<PackLanguage, number>()

export const useOffline = create<OfflineState>(() => ({ appStored: false, packs: {} }))

export function workOffline(): void {
  storeApp().then(
    () => useOffline.setState({ appStored: true }),
    () => useOffline.setState({ appStored: false }),
  )
  useAnalysis.subscribe(({ result }) => result && keepPackOf(result))
  addEventListener('online', () => {
    PACK_LANGUAGES.forEach(retry)
    if (mayPass(useAnalysis.getState().fault)) reanalyze()
  })
}

/** True once the app and every pack that has been used are stored. */
export function isReadyOffline({ appStored, packs }: OfflineState): boolean {
  const isStored = (language: PackLanguage): boolean => packs[language]?.state === 'stored'
  return appStored && PACK_LANGUAGES.some(isStored) && [...wanted].every(isStored)
}

/** Rejects where the browser has no service workers, or denies them along with storage. */
async function storeApp(): Promise<void> {
  const { Workbox } = await import('workbox-window')
  const workbox = new Workbox('service-worker.js')
  let controlled = navigator.serviceWorker.controller !== null
  workbox.addEventListener('waiting', () =>
    useOffline.setState({ applyUpdate: () => workbox.messageSkipWaiting() }),
  )
  workbox.addEventListener('controlling', () => {
    if (controlled) location.reload() // this version's files are gone
    controlled = true
  })
  await workbox.register()
  await navigator.serviceWorker.ready
}

/** A pack that has been used once is kept. */
export function keepPackOf({ language, notice }: Analysis): void {
  const used = packLanguageOf(language)
  if (!used || notice === 'no-accents') return
  if (!wanted.has(used)) void storePack(used)
}

/** After a failure, tries again for as long as the page is open. */
export async function storePack(language: PackLanguage): Promise<void> {
  wanted.add(language)
  const earlier = attempts.get(language) ?? 0
  attempts.set(language, earlier + 1)
  setPack(language, { state: 'storing' })
  await checkPack(language, (files) => storeFiles(MODELS_URL, files))
  const isLatest = (): boolean => attempts.get(language) === earlier + 1
  setTimeout(() => isLatest() && retry(language), FIRST_RETRY_MS * 2 ** Math.min(earlier, 10))
}

export function removePack(language: PackLanguage): Promise<void> {
  wanted.delete(language)
  return checkPack(language, drop)
}

function retry(language: PackLanguage): void {
  const { state } = useOffline.getState().packs[language] ?? {}
  if (wanted.has(language) && state !== 'stored' && state !== 'storing') void storePack(language)
}

/** Rids both the stored packs and the browser's own cache of a damaged file. */
export async function repairPack(language: PackLanguage): Promise<void> {
  await removePack(language)
  await storePack(language)
}

/** Reads a pack's size and whether it is stored, after doing some work on its files. */
export async function checkPack(
  language: PackLanguage,
  work?: (files: PackFile[]) => Promise<void>,
): Promise<void> {
  try {
    const files = await listFiles(MODELS_URL, language)
    setPack(language, { bytes: files.reduce((sum, { bytes }) => sum + bytes, 0) })
    await work?.(files)
    const stored = await storedUrls(MODELS_URL)
    const lacking = wanted.has(language) ? 'failed' : 'absent'
    setPack(language, {
      state: files.every(({ url }) => stored.includes(url)) ? 'stored' : lacking,
    })
  } catch {
    setPack(language, { state: 'failed' })
  }
}

function drop(files: PackFile[]): Promise<void> {
  return dropFiles(
    MODELS_URL,
    files.map(({ url }) => url),
  )
}

function setPack(language: PackLanguage, change: Partial<Pack>): void {
  useOffline.setState(({ packs }) => ({
    packs: { ...packs, [language]: { state: 'absent', ...packs[language], ...change } },
  }))
}
