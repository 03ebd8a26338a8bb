// What works with the network off: the service worker's state, and which packs are stored.

import { Workbox } from 'workbox-window'
import { create } from 'zustand'
import type { Analysis, PackLanguage } from '../../engine/api.ts'
import { packLanguageOf } from '../../engine/parts.ts'
import { useAnalysis } from '../analysis/store.ts'
import { MODELS_URL } from '../worker/client.ts'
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

export const useOffline = create<OfflineState>(() => ({ appStored: false, packs: {} }))

export function workOffline(): void {
  storeApp().then(
    () => useOffline.setState({ appStored: true }),
    () => useOffline.setState({ appStored: false }),
  )
  useAnalysis.subscribe(({ result }) => result && keepPackOf(result))
}

/** Rejects where the browser has no service workers, or denies them along with storage. */
async function storeApp(): Promise<void> {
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
  if ((useOffline.getState().packs[used]?.state ?? 'absent') === 'absent') void storePack(used)
}

export function storePack(language: PackLanguage): Promise<void> {
  setPack(language, { state: 'storing' })
  return checkPack(language, (files) => storeFiles(MODELS_URL, files))
}

export function removePack(language: PackLanguage): Promise<void> {
  return checkPack(language, drop)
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
    setPack(language, {
      state: files.every(({ url }) => stored.includes(url)) ? 'stored' : 'absent',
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
