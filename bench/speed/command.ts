// Our built command, timed from start to end.

import { execFileSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'

export const KEYLENS = [process.execPath, 'dist/lib/cli.js']
export const SCRATCH = 'runs/speed'

export async function stopwatch(work: () => unknown): Promise<number> {
  const start = performance.now()
  await work()
  return performance.now() - start
}

export function writeArticles(articles: object[]): string {
  const path = `${SCRATCH}/articles.jsonl`
  mkdirSync(SCRATCH, { recursive: true })
  writeFileSync(path, articles.map((article) => `${JSON.stringify(article)}\n`).join(''))
  return path
}

/** Runs the command on a file of these articles. */
export function timeCommand([program, ...args]: string[], articles: object[]): Promise<number> {
  const file = writeArticles(articles)
  return stopwatch(() =>
    execFileSync(program!, [...args, file], { stdio: ['ignore', 'ignore', 'pipe'] }),
  )
}
