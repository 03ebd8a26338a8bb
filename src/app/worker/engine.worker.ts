// Hosts one engine, off the page's thread.

import { expose } from 'comlink'
import type {
  Analysis,
  AnalyzeOptions,
  Article,
  Backend,
  Engine,
  EngineOptions,
  Inspection,
  InspectOptions,
  LearnOptions,
  Profile,
  SummarizeOptions,
  TaggedArticle,
} from '../../engine/api.ts'
import { KeylensError, type ErrorCode } from '../../engine/errors.ts'
import { createEngine, EMPTY_PROFILE } from '../../engine/index.ts'

/** A thrown error would lose its code on the way to the page, so it travels as data. */
export type Reply<T> = { value: T; backend: Backend } | { code: ErrorCode; message: string }

let starting: Promise<Engine>
let profile: Profile | undefined

async function reply<T>(work: (engine: Engine) => Promise<T>): Promise<Reply<T>> {
  try {
    const engine = await starting
    return { value: await work(engine), backend: engine.backend }
  } catch (error) {
    if (error instanceof KeylensError) return { code: error.code, message: error.message }
    throw error
  }
}

const host = {
  start(models: string, backend?: Backend, onProgress?: EngineOptions['onProgress']): void {
    starting = createEngine({ models, backend, onProgress })
  },
  /** For the requests that follow. What was learned is large, so it is sent only when it changes. */
  setProfile(changed: Partial<Profile> | undefined): void {
    profile = changed && { ...EMPTY_PROFILE, ...profile, ...changed }
  },
  analyze(article: Article, options: AnalyzeOptions): Promise<Reply<Analysis>> {
    const settings = { ...options, profile }
    return reply((engine) => engine.analyze(article, settings))
  },
  inspect(article: Article, options: InspectOptions): Promise<Reply<Inspection>> {
    const settings = { ...options, profile }
    return reply((engine) => engine.inspect(article, settings))
  },
  learn: (archive: TaggedArticle[], onProgress: LearnOptions['onProgress']) =>
    reply((engine) => engine.learn(archive, { onProgress })),
  summarize: (text: string, options: SummarizeOptions) =>
    reply((engine) => engine.summarize(text, options)),
}
export type EngineHost = typeof host

expose(host)
