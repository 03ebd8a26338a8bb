// Hosts one engine, off the page's thread.

import { expose } from 'comlink'
import type {
  AnalyzeOptions,
  Article,
  Backend,
  Engine,
  EngineOptions,
  InspectOptions,
  SummarizeOptions,
} from '../../engine/api.ts'
import { KeylensError, type ErrorCode } from '../../engine/errors.ts'
import { createEngine } from '../../engine/index.ts'

/** A thrown error would lose its code on the way to the page, so it travels as data. */
export type Reply<T> = { value: T; backend: Backend } | { code: ErrorCode; message: string }

let starting: Promise<Engine>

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
  analyze: (article: Article, options: AnalyzeOptions) =>
    reply((engine) => engine.analyze(article, options)),
  inspect: (article: Article, options: InspectOptions) =>
    reply((engine) => engine.inspect(article, options)),
  summarize: (text: string, options: SummarizeOptions) =>
    reply((engine) => engine.summarize(text, options)),
}
export type EngineHost = typeof host

expose(host)
