// Runs the built command on the real models: `npm run build:library` comes first.

import { spawnSync, type SpawnSyncReturns } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'

export const COMMAND = resolve('dist/lib/cli.js')
export const FIXTURES = resolve('src/formats/fixtures')
export const TEXT = readFileSync(join(FIXTURES, 'article.txt'), 'utf8')

export function keylens(args: string[], input = ''): SpawnSyncReturns<string> {
  return spawnSync(process.execPath, [COMMAND, ...args], { cwd: FIXTURES, input, encoding: 'utf8' })
}

export function parseLines(jsonl: string): unknown[] {
  return jsonl
    .trimEnd()
    .split('\n')
    .map((line): unknown => JSON.parse(line))
}

export function toLines(values: unknown[]): string {
  return values.map((value) => `${JSON.stringify(value)}\n`).join('')
}
