// Writes a model pack: the trained parts under names that hold their checksums, and the manifest.

import { existsSync } from 'node:fs'
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { FORMAT_VERSION, sha256, type Manifest } from '../engine/manifest.ts'
import { writeAtomically } from './saved.ts'

/** What `<part>.json` says about `<part>.bin`. */
export interface PartReport {
  trainedOn: string[]
  scores: Record<string, number>
}

const PARTS = ['tagger', 'generator', 'ranker', 'extractors', 'summarizer']
const PART_FILE = new RegExp(`^(?:${PARTS.join('|')})\\.[0-9a-f]{10}\\.bin$`)

export function writeReport(run: string, part: string, report: PartReport): Promise<void> {
  return writeAtomically(join(run, `${part}.json`), JSON.stringify(report, null, 2))
}

/** Packs whichever parts the `run` folder holds, and removes the pack's older ones. */
export async function writePack(language: string, run: string, models: string): Promise<void> {
  const folder = join(models, language)
  await mkdir(folder, { recursive: true })
  const manifest: Manifest = {
    formatVersion: FORMAT_VERSION,
    language,
    files: {},
    trainedOn: {},
    scores: {},
  }
  for (const part of PARTS.filter((name) => existsSync(join(run, `${name}.bin`)))) {
    const bytes = await readFile(join(run, `${part}.bin`))
    const report = JSON.parse(await readFile(join(run, `${part}.json`), 'utf8')) as PartReport
    const checksum = await sha256(bytes)
    const path = `${part}.${checksum.slice(0, 10)}.bin`
    await writeFile(join(folder, path), bytes)
    manifest.files[part] = { path, bytes: bytes.length, sha256: checksum }
    manifest.trainedOn[part] = report.trainedOn
    manifest.scores[part] = report.scores
  }
  await writeAtomically(join(folder, 'manifest.json'), `${JSON.stringify(manifest, null, 2)}\n`)
  const current = new Set(Object.values(manifest.files).map(({ path }) => path))
  for (const name of await readdir(folder)) {
    if (PART_FILE.test(name) && !current.has(name)) await rm(join(folder, name))
  }
}
