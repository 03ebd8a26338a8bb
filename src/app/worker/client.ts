// The engine as the page sees it. Its worker starts on first use, and anew after a crash.

import { proxy, type Remote } from 'comlink'
import type {
  Backend,
  Engine,
  EngineOptions,
  LearnedArchive,
  LearningProgress,
  LearnOptions,
  PackLanguage,
  Profile,
  Speeds,
  TaggedArticle,
} from '../../engine/api.ts'
import { KeylensError, type ErrorCode } from '../../engine/errors.ts'
import { packLanguageOf } from '../../engine/parts.ts'
import { callsAtOnce, fasterBackend } from '../../engine/speeds.ts'
import { connect, type Connection } from './connection.ts'
import type { EngineHost, Reply } from './engine.worker.ts'

/** Where an engine and its packs come from. */
export interface Site {
  models: string
  startWorker: () => Worker
}

export interface EngineClient extends Pick<
  Engine,
  'analyze' | 'inspect' | 'checkHeadline' | 'summarize' | 'study'
> {
  /** The backend that gave the last answer. */
  readonly backend: Backend | undefined
  /** How many articles of a batch to ask for at once. */
  readonly atOnce: number
  /** Starts the worker ahead of the first request. */
  start(): void
  /** `take` gives the archive's next articles, and none at its end. Gives what the profile gains. */
  learn(
    take: () => TaggedArticle[],
    onProgress: (progress: LearningProgress) => void,
    options: Pick<LearnOptions, 'name' | 'profile' | 'helpers'>,
  ): Promise<LearnedArchive[]>
  dispose(): void
}

export type Fault =
  ErrorCode | `model-missing-${PackLanguage}` | 'engine-failed' | 'insecure-address'

export function faultOf(error: unknown): Fault {
  if (error instanceof KeylensError) {
    const pack = error.code === 'model-missing' && packLanguageOf(error.language ?? 'und')
    return pack ? `model-missing-${pack}` : error.code
  }
  // Browsers withhold the checksums that guard a model from pages served over plain HTTP.
  return isSecureContext ? 'engine-failed' : 'insecure-address'
}

/** A model that did not load may load next time; a text that is too long stays so. */
export function mayPass(fault: Fault | undefined): boolean {
  return /^(?:model-missing|model-corrupt|engine-failed)/.test(fault ?? '')
}

export function createClient(site: Site, options: Omit<EngineOptions, 'models'>): EngineClient {
  let connection: Connection<EngineHost> | undefined
  let backend: Backend | undefined
  /** The profile that the worker has. */
  let sent: Profile | undefined
  let lastId = 0
  let { speeds } = options

  function takeSpeeds(measured: Speeds | undefined): void {
    speeds = measured
    options.onSpeeds?.(measured)
  }

  function start(): Connection<EngineHost> {
    if (connection && !connection.closed) return connection
    const started = connect<EngineHost>(site.startWorker())
    sent = undefined
    const onProgress = options.onProgress && proxy(options.onProgress)
    const settings = { models: site.models, backend: options.backend, speeds }
    started
      .call((host) => host.start(settings, proxy(takeSpeeds), onProgress))
      .catch(() => started.close())
    return (connection = started)
  }

  /** An abandoned request still waits for the worker's word, so that no queue builds up there. */
  async function ask<T>(
    work: (host: Remote<EngineHost>, id: number) => Promise<Reply<T>>,
    signal?: AbortSignal,
  ): Promise<T> {
    const [asked, id] = [start(), ++lastId]
    const abandon = (): void => void asked.call((host) => host.abandon(id)).catch(() => undefined)
    signal?.addEventListener('abort', abandon)
    const reply = await asked
      .call((host) => work(host, id))
      .catch((error: unknown) => {
        // An engine that failed in an unforeseen way is not trusted again.
        if (!asked.closed) console.error(error)
        asked.close()
        throw error
      })
      .finally(() => signal?.removeEventListener('abort', abandon))
    if ('abandoned' in reply) throw signal!.reason
    if ('code' in reply) throw new KeylensError(reply.code, reply.message, reply)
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
    get atOnce() {
      return callsAtOnce(options.backend ?? fasterBackend(speeds, 'batch'))
    },
    start,
    analyze: (article, { profile, signal, ...settings } = {}) =>
      ask((host, id) => using(host, profile).analyze(id, article, settings), signal),
    inspect: (article, { profile, signal, ...settings } = {}) =>
      ask((host, id) => using(host, profile).inspect(id, article, settings), signal),
    checkHeadline: (article, { signal, ...settings } = {}) =>
      ask((host, id) => host.checkHeadline(id, article, settings), signal),
    summarize: (text, settings = {}) => ask((host, id) => host.summarize(id, text, settings)),
    study: (task) => ask((host, id) => host.study(id, task)),
    learn: (take, onProgress, { name, profile, helpers = [] }) =>
      ask((host, id) =>
        using(host, profile).learn(
          id,
          name,
          proxy(async () => take()),
          proxy(onProgress),
          ...helpers.map((helper) => proxy(helper)),
        ),
      ),
    dispose: () => connection?.close(),
  }
}
