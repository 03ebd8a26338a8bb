// Analyses a stream of rows in order, holding only a few at a time. The first are done on this
// thread, so that a short run starts fast; a longer one moves to a pool of threads.

import { Readable } from 'node:stream'
import type { Tinypool } from 'tinypool'
import type { Analysis, Backend, Language, Method } from '../engine/api.ts'
import { callsAtOnce } from '../engine/speeds.ts'
import type { ArticleRow } from '../formats/read.ts'
import { describeFailure, type FailedRow } from '../formats/results.ts'
import { analyze, disposeEngine, type Outcome, type Task } from './analyze.ts'
import { EXIT_CODES } from './exit-codes.ts'
import type { Input, InputOptions } from './inputs.ts'
import { startPool } from './pool.ts'
import { PROFILE_NOTICES } from './profile-report.ts'
import { clearProgress, startProgress, warn } from './terminal.ts'

export interface BatchOptions extends InputOptions {
  lang?: Language
  method: Method
  top?: number
  profile?: string
  backend?: Backend
  models?: string
  jobs: number
  marksDefaultList?: Task['marksDefaultList']
}

export type Result = (ArticleRow & Analysis & { file: string }) | FailedRow

/** Up to about here, starting threads would take longer than they save. */
const ARTICLES_BEFORE_THREADS = 40
/** Rows in hand for each thread, so that one long article does not leave the others idle. */
const ROWS_PER_THREAD = 8

/** Reports each failed row on standard error and in the exit code, and yields it too. */
export async function* analyzeAll(
  inputs: AsyncIterable<Input>,
  { lang, method, top, profile, backend, models, jobs, marksDefaultList }: BatchOptions,
  { showProgress }: { showProgress: boolean },
): AsyncGenerator<Result> {
  // WebGPU batches the calls of one engine.
  const threads = backend === 'webgpu' ? 1 : jobs
  let pool: Promise<Tinypool> | undefined
  let started = 0

  async function run(task: Task): Promise<Outcome> {
    if (threads === 1 || started++ < ARTICLES_BEFORE_THREADS) return analyze(task)
    pool ??= startPool('analyze', threads, 2)
    return (await pool).run(task) as Promise<Outcome>
  }
  async function analyzeRow(input: Input): Promise<Result & { share: number }> {
    if ('problem' in input) return input
    const options = { language: lang, method, top }
    const outcome = await run({
      article: input.article,
      options,
      marksDefaultList,
      setup: { backend, models, profile },
    })
    return { ...input, ...outcome }
  }

  const concurrency = Math.max(threads * ROWS_PER_THREAD, callsAtOnce(backend))
  const results = Readable.from(inputs).map(analyzeRow, { concurrency })
  const advance = startProgress()
  const told = new Set<string>()
  try {
    for await (const result of results as AsyncIterable<Result & { share: number }>) {
      if ('problem' in result) reportFailure(result)
      else if (result.profileNotice && !told.has(result.profileNotice)) {
        told.add(result.profileNotice)
        warn(PROFILE_NOTICES[result.profileNotice])
      }
      if (showProgress) advance(result.share)
      yield result
    }
    await disposeEngine()
  } finally {
    clearProgress()
    await (await pool)?.destroy()
  }
}

export function reportFailure(row: FailedRow): void {
  warn(describeFailure(row))
  process.exitCode = EXIT_CODES.badInput
}
