// The language packs kept for use offline, shared by the page and the service worker. A file is named
// by its content and stored only if its checksum holds, so that the cache can neither mix two
// versions nor keep a bad download.

import { PACK_LANGUAGES, type PackLanguage } from '../../engine/api.ts'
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
  const { files } = (await (
    response ?? (await fetch(manifest, { cache: 'no-cache' }))
  ).json()) as Manifest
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
  await Promise.all(
    missing.map(({ url, sha256 }) => {
      const add = (mode: RequestCache): Promise<void> =>
        cache.add(new Request(url, { integrity: integrityOf(sha256), cache: mode }))
      return add('force-cache').catch(() => add('reload'))
    }),
  )
}

export async function dropFiles(models: string, urls: readonly string[]): Promise<void> {
  const cache = await openCache(models)
  await Promise.all(urls.map((url) => cache.delete(url)))
}

function integrityOf(hexDigest: string): string {
  return `sha256-${btoa(hexDigest.replace(/../g, (byte) => String.fromCharCode(parseInt(byte, 16))))}`
}
