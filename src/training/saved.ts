// Training's own files. They are for resuming on one machine, not for shipping.

import { existsSync } from 'node:fs'
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { deserialize, serialize } from 'node:v8'

/** A run that is killed meanwhile leaves the old file whole. */
export async function writeAtomically(path: string, content: Uint8Array | string): Promise<void> {
  await mkdir(dirname(path), { recursive: true })
  await writeFile(`${path}.part`, content)
  await rename(`${path}.part`, path)
}

export function save(path: string, value: unknown): Promise<void> {
  return writeAtomically(path, serialize(value))
}

export async function restore<T>(path: string): Promise<T | undefined> {
  return existsSync(path) ? (deserialize(await readFile(path)) as T) : undefined
}

/** The value saved at `path`, or else the one that `make` gives, which is then saved. */
export async function cached<T>(path: string, make: () => Promise<T>): Promise<T> {
  const found = await restore<T>(path)
  if (found !== undefined) return found
  const made = await make()
  await save(path, made)
  return made
}
