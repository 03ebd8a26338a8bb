// Keeps predictions on disk, so that the table can be printed again without running a system.

import { createHash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises'
import { join } from 'node:path'

/** `inputs` is what the result depends on. */
export type Cache = <Result>(inputs: unknown, compute: () => Promise<Result>) => Promise<Result>

/** A `fresh` cache computes everything again, and overwrites what it held. */
export function openCache(folder: string, fresh: boolean): Cache {
  return async <Result>(inputs: unknown, compute: () => Promise<Result>): Promise<Result> => {
    const key = createHash('sha256').update(JSON.stringify(inputs)).digest('hex')
    const path = join(folder, `${key.slice(0, 16)}.json`)
    if (!fresh && existsSync(path)) return JSON.parse(await readFile(path, 'utf8')) as Result
    const result = await compute()
    await mkdir(folder, { recursive: true })
    await writeFile(`${path}.part`, JSON.stringify(result))
    await rename(`${path}.part`, path)
    return result
  }
}
