// The engine as the page sees it. Its worker starts on first use, and anew after a crash.

import { proxy, type Remote } from 'comlink'
import type {
  Backend,
  Engine,
  EngineOptions,
  LearningProgress,
  Profile,
  TaggedArticle,
} from '../../engine/api.ts'
import { KeylensError, type ErrorCode } from '../../engine/errors.ts'
import { connect, type Connection } from './connection.ts'
import type { EngineHost, Reply } from './engine.worker.ts'

export const MODELS_URL = new URL('models/', document.baseURI).href

export interface EngineClient extends Pick<Engine, 'analyze' | 'inspect' | 'summarize'> {
  /** The backend that gave the last answer. */
  readonly backend: Backend | undefined
  learn(
    archive: TaggedArticle[],
    onProgress: (progress: LearningProgress) => void,
  ): Promise<Profile>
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
  /** The profile that the worker has. */
  let sent: Profile | undefined

  function start(): Connection<EngineHost> {
    const started = connect<EngineHost>(
      new Worker(new URL('./engine.worker.ts', import.meta.url), { type: 'module' }),
    )
    sent = undefined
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

  /** Messages keep their order, so the next request finds the profile in place. */
  function using(host: Remote<EngineHost>, profile: Profile | undefined): Remote<EngineHost> {
    if (profile === sent) return host
    const { rules, learned } = profile ?? {}
    void host.setProfile(profile && (learned === sent?.learned ? { rules } : { rules, learned }))
    sent = profile
    return host
  }

  return {
    get backend() {
      return backend
    },
    analyze: (article, { profile, ...settings } = {}) =>
      ask((host) => using(host, profile).analyze(article, settings)),
    inspect: (article, { profile, ...settings } = {}) =>
      ask((host) => using(host, profile).inspect(article, settings)),
    summarize: (text, settings = {}) => ask((host) => host.summarize(text, settings)),
    learn: (archive, onProgress) => ask((host) => host.learn(archive, proxy(onProgress))),
    dispose: () => connection?.close(),
  }
}
