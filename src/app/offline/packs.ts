// The language packs kept for use offline, shared by the page and the service worker. A file is named
// by its content and stored only if its checksum holds, so that the cache can neither mix two
// versions nor keep a bad download.

import { PACK_LANGUAGES, type PackLanguage } from '../../engine/api.ts'
import { readChecked, untilSilent } from '../../engine/download.ts'
import { needsSegmenter } from '../../engine/parts.ts'

/** Set by the build, which puts the segmenter beside the manifest of the pack that needs it. */
declare const SEGMENTER_FILE: Manifest['files'][string]

export interface PackFile {
  url: string
  bytes: number
  sha256: string
}

interface Manifest {
  files: Record<string, { path: string; bytes: number; sha256: string }>
}

export function manifestUrl(models: string, language: PackLanguage): string {
  return `${models}${language}/manifest.json`
}

export async function listFiles(
  models: string,
  language: PackLanguage,
  response?: Response,
): Promise<PackFile[]> {
  const manifest = manifestUrl(models, language)
  const { files } = await untilSilent(async ({ signal }) => {
    const found = response ?? (await fetch(manifest, { cache: 'no-cache', signal }))
    return (await found.json()) as Manifest
  })
  const segmenter = needsSegmenter(language) ? [SEGMENTER_FILE] : []
  return [...Object.values(files), ...segmenter].map(({ path, ...file }) => ({
    ...file,
    url: new URL(path, manifest).href,
  }))
}

/** One cache for each copy of the app, since several may share an origin. */
export function openCache(models: string): Promise<Cache> {
  return caches.open(`keylens ${models}`)
}

export async function storedUrls(models: string): Promise<string[]> {
  return (await (await openCache(models)).keys()).map(({ url }) => url)
}

export async function storedLanguages(models: string): Promise<PackLanguage[]> {
  const urls = await storedUrls(models)
  return PACK_LANGUAGES.filter((language) =>
    urls.some((url) => url.startsWith(`${models}${language}/`)),
  )
}

/** Fetches the files not yet stored: from the browser's own cache if the engine just read them. */
export async function storeFiles(models: string, files: readonly PackFile[]): Promise<void> {
  const [cache, stored] = await Promise.all([openCache(models), storedUrls(models)])
  const missing = files.filter(({ url }) => !stored.includes(url))
  await untilSilent((transfer) =>
    Promise.all(
      missing.map(async (file) => {
        const read = (mode: RequestCache): Promise<BodyInit> =>
          readChecked(file.url, file, { ...transfer, cache: mode })
        const bytes = await read('force-cache').catch(() => read('reload'))
        const type = file.url.endsWith('.wasm') ? 'application/wasm' : 'application/octet-stream'
        await cache.put(file.url, new Response(bytes, { headers: { 'Content-Type': type } }))
      }),
    ),
  )
}

export async function dropFiles(models: string, urls: readonly string[]): Promise<void> {
  const cache = await openCache(models)
  await Promise.all(urls.map((url) => cache.delete(url)))
}
