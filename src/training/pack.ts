// Reads and writes a model pack: its parts under names that hold their checksums, and the manifest.

import { existsSync } from 'node:fs'
import { readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { FORMAT_VERSION, manifestSchema, sha256, type Manifest } from '../engine/manifest.ts'
import type { Part } from '../languages/language.ts'
import type { TrainedPart } from './run.ts'
import { writeAtomically } from './saved.ts'

export const SHIPPED_MODELS = fileURLToPath(new URL('../../public/models', import.meta.url))

export type Parts = Partial<Record<Part, TrainedPart>>

/** Of any format so far. The first one's ranker read other features, so it is left out. */
export async function readPack(models: string, language: string): Promise<Parts> {
  const folder = join(models, language)
  const manifest = await readManifest(folder)
  if (!manifest) throw new Error(`${models} holds no "${language}" pack.`)
  const { formatVersion, files, trainedOn, scores } = manifest
  if (formatVersion > FORMAT_VERSION) throw new Error(`${folder} is from a newer Keylens.`)
  const parts: Parts = {}
  for (const [part, file] of Object.entries(files)) {
    if (part === 'ranker' && formatVersion < FORMAT_VERSION) continue
    const bytes = await readFile(join(folder, file.path))
    if ((await sha256(bytes)) !== file.sha256) throw new Error(`${folder}/${file.path} is damaged.`)
    parts[part as Part] = { bytes, trainedOn: trainedOn[part] ?? [], scores: scores[part] ?? {} }
  }
  return parts
}

/** Replaces the pack that is there only once the new one is whole. */
export async function writePack(models: string, language: string, parts: Parts): Promise<void> {
  const folder = join(models, language)
  const before = await readManifest(folder)
  const manifest: Manifest = {
    formatVersion: FORMAT_VERSION,
    language,
    files: {},
    trainedOn: {},
    scores: {},
  }
  for (const [part, trained] of Object.entries(parts)) {
    if (!trained) continue
    const checksum = await sha256(new Uint8Array(trained.bytes))
    const path = `${part}.${checksum.slice(0, 10)}.bin`
    await writeAtomically(join(folder, path), trained.bytes)
    manifest.files[part] = { path, bytes: trained.bytes.length, sha256: checksum }
    manifest.trainedOn[part] = trained.trainedOn
    manifest.scores[part] = trained.scores
  }
  await writeAtomically(join(folder, 'manifest.json'), `${JSON.stringify(manifest, null, 2)}\n`)
  for (const [part, { path }] of Object.entries(before?.files ?? {})) {
    if (path !== manifest.files[part]?.path) await rm(join(folder, path), { force: true })
  }
}

async function readManifest(folder: string): Promise<Manifest | undefined> {
  const path = join(folder, 'manifest.json')
  return existsSync(path)
    ? manifestSchema.parse(JSON.parse(await readFile(path, 'utf8')))
    : undefined
}
