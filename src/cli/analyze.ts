// Analyses an article on this thread's engine. It is also the entry of each worker thread.

import type {
  Analysis,
  AnalyzeOptions,
  Article,
  Engine,
  EngineOptions,
  Profile,
  StudyTask,
} from '../engine/api.ts'
import { KeylensError, type ErrorCode } from '../engine/errors.ts'
import { loadProfile } from './profile-file.ts'
import { warn } from './terminal.ts'

export interface Task {
  article: Article
  options: AnalyzeOptions
  /** Adds `recommended`, as `inspect` gives it, for a list that `top` may lengthen. */
  marksDefaultList?: boolean
  /** The same for every task of a run. `profile` is a path, which each thread reads once. */
  setup: Pick<EngineOptions, 'backend'> & { models?: string; profile?: string }
}

export type Outcome = Analysis | { problem: string }

/** Faults of one article. Any other would strike every article alike, and ends the run. */
const ARTICLE_FAULTS: ErrorCode[] = [
  'title-too-long',
  'article-too-long',
  'invalid-input',
  'unsupported-language',
  'no-tagged-articles',
]

let engine: Promise<Engine> | undefined
let hasWarned = false
let loading: Promise<Profile> | undefined

export async function analyze(task: Task): Promise<Outcome> {
  const { article, setup, marksDefaultList } = task
  if (setup.profile !== undefined) loading ??= loadProfile(setup.profile)
  const options = { ...task.options, profile: await loading }
  return withEngine(setup, async (started) => {
    if (!marksDefaultList) return started.analyze(article, options)
    const { language, keyphrases, sections, recommended } = await started.inspect(article, options)
    return { language, keyphrases, sections, recommended }
  })
}

export async function study({
  task,
  setup,
}: {
  task: StudyTask
  setup: Task['setup']
}): Promise<string> {
  engine ??= startEngine(setup)
  return (await engine).study(task)
}

export async function withEngine<Value>(
  setup: Task['setup'],
  work: (engine: Engine) => Promise<Value>,
): Promise<Value | { problem: string }> {
  engine ??= startEngine(setup)
  try {
    const value = await work(await engine)
    if (setup.backend === 'webgpu' && (await engine).backend === 'wasm') warnOfWasm()
    return value
  } catch (error) {
    if (error instanceof KeylensError && ARTICLE_FAULTS.includes(error.code)) {
      return { problem: error.message }
    }
    throw error
  }
}

export async function disposeEngine(): Promise<void> {
  await (await engine)?.dispose()
}

async function startEngine(setup: Task['setup']): Promise<Engine> {
  const { createEngine } = await import('../engine/index.ts')
  return createEngine(setup)
}

function warnOfWasm(): void {
  if (hasWarned) return
  hasWarned = true
  warn('WebGPU could not run the model, so wasm did. It needs a GPU and `npm install webgpu`.')
}
