// Long jobs on one core and on two, from start to end.

import { execFileSync } from 'node:child_process'
import { rmSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import type { TaggedArticle } from '../../../src/engine/api.ts'
import { readSet } from '../../accuracy/sets.ts'
import { batchInPage, learnInPage, openApp } from '../app.ts'
import { closeTabs } from '../browser.ts'
import { KEYLENS, SCRATCH, timeCommand } from '../command.ts'
import { figure, printTable } from '../figures.ts'
import { options, repeats } from '../options.ts'

const ARTICLES = 600
const PROFILE = `${SCRATCH}/profile.keylens`

const JOBS: Record<string, (articles: TaggedArticle[]) => Promise<number>> = {
  'A batch in the page': async (articles) => batchInPage((await openApp()).page, articles),
  'Learning in the page': async (articles) => learnInPage((await openApp()).page, articles),
  '`keylens learn`': (articles) => {
    rmSync(PROFILE, { force: true })
    return timeCommand([...KEYLENS, 'learn', '--out', PROFILE], articles)
  },
}

export async function onTwoCores(): Promise<void> {
  const articles = (await readSet(options.data, 'vi/dev')).slice(0, repeats(ARTICLES))
  const all = availableParallelism()
  const rows: string[][] = []
  try {
    for (const [name, job] of Object.entries(JOBS)) {
      const times: number[] = []
      for (const cores of [1, 2]) {
        holdTo(cores)
        times.push(await job(articles))
        await closeTabs()
      }
      rows.push([
        name,
        ...times.map((ms) => figure(ms / 1000)),
        `${figure(times[0]! / times[1]!)}×`,
      ])
    }
  } finally {
    holdTo(all)
  }
  printTable(
    `${figure(articles.length)} articles on wasm`,
    ['Job', 'One core, s', 'Two cores, s', 'Speed-up'],
    rows,
  )
}

/** It holds for the processes that this one starts, too. */
function holdTo(cores: number): void {
  execFileSync('taskset', ['--cpu-list', '--pid', `0-${cores - 1}`, String(process.pid)])
}
