// A pack's manifest: which files make up a language's models, and how they were made.

import * as z from 'zod/mini'

export const FORMAT_VERSION = 2

const packFile = z.object({
  /** Beside the manifest. It holds part of the checksum, so a cache never mixes two versions. */
  path: z.string().check(z.regex(/^[\w-]+(?:\.[\w-]+)+$/)),
  bytes: z.int().check(z.positive()),
  sha256: z.string().check(z.regex(/^[0-9a-f]{64}$/)),
})

export const versioned = z.object({ formatVersion: z.int() })

export const manifestSchema = z.extend(versioned, {
  language: z.string(),
  files: z.record(z.string(), packFile),
  /** For each part, the corpora that it learned from. */
  trainedOn: z.record(z.string(), z.array(z.string())),
  /** For each part, its measured scores. */
  scores: z.record(z.string(), z.record(z.string(), z.number())),
})

export type Manifest = z.infer<typeof manifestSchema>
export type PackFile = z.infer<typeof packFile>

export function checksumOf({ files }: Pick<Manifest, 'files'>, parts: readonly string[]): string {
  return parts.map((part) => files[part]?.sha256.slice(0, 10)).join('-')
}

export async function sha256(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes))
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('')
}
