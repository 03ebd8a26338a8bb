// The engine as the page sees it. Its worker starts on first use, and anew after a crash.

import { proxy, type Remote } from 'comlink'
import type { Backend, Engine, EngineOptions } from '../../engine/api.ts'
import { KeylensError, type ErrorCode } from '../../engine/errors.ts'
import { connect, type Connection } from './connection.ts'
import type { EngineHost, Reply } from './engine.worker.ts'

export const MODELS_URL = new URL('models/', document.baseURI).href

export interface EngineClient extends Pick<Engine, 'analyze' | 'inspect' | 'summarize'> {
  /** The backend that gave the last answer. */
  readonly backend: Backend | undefined
  dispose(): void
}

export type Fault = ErrorCode | 'engine-failed' | 'insecure-address'

export function faultOf(error: unknown): Fault {
  if (error instanceof KeylensError) return error.code
  // Browsers withhold the checksums that guard a model from pages served over plain HTTP.
  return isSecureContext ? 'engine-failed' : 'insecure-address'
}

export function createClient(options: Omit<EngineOptions, 'models'>): EngineClient {
  let connection: Connection<EngineHost> | undefined
  let backend: Backend | undefined

  function start(): Connection<EngineHost> {
    const started = connect<EngineHost>(
      new Worker(new URL('./engine.worker.ts', import.meta.url), { type: 'module' }),
    )
    const onProgress = options.onProgress && proxy(options.onProgress)
    started
      .call((host) => host.start(MODELS_URL, options.backend, onProgress))
      .catch(() => started.close())
    return started
  }

  async function ask<T>(work: (host: Remote<EngineHost>) => Promise<Reply<T>>): Promise<T> {
    if (!connection || connection.closed) connection = start()
    const asked = connection
    const reply = await asked.call(work).catch((error: unknown) => {
      // An engine that failed in an unforeseen way is not trusted again.
      if (!asked.closed) console.error(error)
      asked.close()
      throw error
    })
    if ('code' in reply) throw new KeylensError(reply.code, reply.message)
    backend = reply.backend
    return reply.value
  }

  return {
    get backend() {
      return backend
    },
    analyze: (article, settings = {}) => ask((host) => host.analyze(article, settings)),
    inspect: (article, settings = {}) => ask((host) => host.inspect(article, settings)),
    summarize: (text, settings = {}) => ask((host) => host.summarize(text, settings)),
    dispose: () => connection?.close(),
  }
}
