// Fetches a pack's files, from the network or from disk, and checks each against the manifest.

import type { EngineOptions, PackLanguage } from './api.ts'
import { KeylensError } from './errors.ts'
import {
  FORMAT_VERSION,
  manifestSchema,
  sha256,
  versioned,
  type Manifest,
  type PackFile,
} from './manifest.ts'
import type { Part } from './parts.ts'

export type PackBytes = Partial<Record<Part, Uint8Array>>

export interface PackSource extends Pick<EngineOptions, 'onProgress'> {
  /** A URL or, in Node, a path. */
  models: string | URL
}

type Bytes = Uint8Array<ArrayBuffer>

interface Transfer extends Pick<RequestInit, 'cache' | 'signal'> {
  onBytes: (count: number) => void
}

/** A connection that is cut without a word would otherwise be waited on for ever. */
const LONGEST_SILENCE_MS = 45_000

/** Fetches each part once, unless that fails. A part that the manifest lacks is left out. */
export function packDownloader(
  language: PackLanguage,
  { models, onProgress }: PackSource,
  onManifest?: (manifest: Manifest) => void,
): (parts: readonly Part[]) => Promise<PackBytes> {
  const locate = (name: string): string =>
    `${String(models).replace(/\/$/, '')}/${language}/${name}`
  const fetched: PackBytes = {}
  let manifest: Manifest | undefined
  let underWay: Promise<void> | undefined
  let hasFailed = false

  const lacks = (part: Part): boolean => !fetched[part] && (!manifest || part in manifest.files)

  async function download(parts: readonly Part[], transfer: Transfer): Promise<void> {
    // Until a part has come, the manifest is read afresh: the fault may have been its own.
    const location = locate('manifest.json')
    const current = manifest ?? parseManifest(await read(location, transfer), location)
    const files = parts
      .filter((part) => lacks(part) && part in current.files)
      .map((part) => ({ part, ...current.files[part]! }))
    const totalBytes = files.reduce((sum, { bytes }) => sum + bytes, 0)
    let loadedBytes = 0
    const onBytes = (count: number): void => {
      transfer.onBytes(count)
      loadedBytes = Math.min(loadedBytes + count, totalBytes)
      onProgress?.({ language, loadedBytes, totalBytes })
    }
    onBytes(0)
    const contents = await Promise.all(
      files.map((file) => readChecked(locate(file.path), file, { ...transfer, onBytes })),
    )
    files.forEach(({ part }, i) => (fetched[part] = contents[i]))
    manifest = current
    onManifest?.(current)
  }

  async function attempt(parts: readonly Part[]): Promise<void> {
    try {
      // The browser's cache may have kept the damaged file.
      const cache = hasFailed ? 'no-cache' : 'default'
      await untilSilent((transfer) => download(parts, { ...transfer, cache }))
    } catch (error) {
      hasFailed = true
      if (error instanceof KeylensError) error.language = language
      throw error
    } finally {
      underWay = undefined
    }
  }

  return async (parts) => {
    // Those who wait share one attempt, and its failure.
    while (parts.some(lacks)) await (underWay ??= attempt(parts))
    return fetched
  }
}

/** Aborts the work's transfers once it has ended, or has reported no bytes for too long. */
export async function untilSilent<T>(work: (transfer: Transfer) => Promise<T>): Promise<T> {
  const ending = new AbortController()
  let silence: ReturnType<typeof setTimeout> | undefined
  const onBytes = (): void => {
    clearTimeout(silence)
    if (!ending.signal.aborted) silence = setTimeout(() => ending.abort(), LONGEST_SILENCE_MS)
  }
  onBytes()
  try {
    return await work({ signal: ending.signal, onBytes })
  } finally {
    clearTimeout(silence)
    ending.abort()
  }
}

function parseManifest(bytes: Bytes, location: string): Manifest {
  let version: number
  try {
    const json: unknown = JSON.parse(new TextDecoder().decode(bytes))
    version = versioned.parse(json).formatVersion
    if (version === FORMAT_VERSION) return manifestSchema.parse(json)
  } catch (cause) {
    throw damaged(location, cause)
  }
  throw version > FORMAT_VERSION
    ? new KeylensError(
        'model-too-new',
        `${location} was made for a newer Keylens. Update Keylens to use it.`,
      )
    : new KeylensError(
        'model-too-old',
        `${location} was made for an older Keylens. Bring it up to date, with its trained weights: ` +
          'npm run train -- --lang LANG --from OLD_MODELS --archive YOUR_ARCHIVE --models NEW_MODELS',
      )
}

export async function readChecked(
  location: string,
  file: Pick<PackFile, 'sha256'>,
  transfer: Transfer,
): Promise<Bytes> {
  const bytes = await read(location, transfer)
  if ((await sha256(bytes)) !== file.sha256) throw damaged(location)
  return bytes
}

function damaged(location: string, cause?: unknown): KeylensError {
  return new KeylensError(
    'model-corrupt',
    `The model file ${location} is damaged. Download or install it again.`,
    { cause },
  )
}

async function read(location: string, transfer: Transfer): Promise<Bytes> {
  const isOnDisk = typeof process === 'object' && !/^https?:/.test(location)
  try {
    return await (isOnDisk ? readFromDisk : readFromNetwork)(location, transfer)
  } catch (cause) {
    const advice = isOnDisk ? 'Check the models folder.' : 'Check the connection and try again.'
    throw new KeylensError(
      'model-missing',
      `The model file ${location} could not be read. ${advice}`,
      { cause },
    )
  }
}

async function readFromDisk(location: string, { onBytes }: Transfer): Promise<Bytes> {
  // Not an import, which a bundler would try to bring into the browser.
  const { readFile } = process.getBuiltinModule('node:fs/promises')
  const bytes = await readFile(location.startsWith('file:') ? new URL(location) : location)
  onBytes(bytes.length)
  return bytes
}

async function readFromNetwork(
  location: string,
  { onBytes, ...request }: Transfer,
): Promise<Bytes> {
  const response = await fetch(location, request)
  if (!response.ok || !response.body) throw new Error(`HTTP status ${response.status}`)
  const counter = new TransformStream<Bytes, Bytes>({
    transform(chunk, controller) {
      onBytes(chunk.length)
      controller.enqueue(chunk)
    },
  })
  return new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer())
}
