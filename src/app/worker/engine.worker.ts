// Hosts one engine, off the page's thread.

import { expose } from 'comlink'
import type {
  AnalyzeOptions,
  Article,
  Backend,
  CheckOptions,
  Engine,
  EngineOptions,
  Helper,
  InspectOptions,
  LearningProgress,
  Profile,
  StudyTask,
  SummarizeOptions,
  TaggedArticle,
} from '../../engine/api.ts'
import { archivesAdded } from '../../engine/archives.ts'
import { KeylensError } from '../../engine/errors.ts'
import { createEngine, EMPTY_PROFILE } from '../../engine/index.ts'

/** A thrown error would lose its code on the way to the page, so it travels as data. */
export type Reply<T> =
  | { value: T; backend: Backend }
  | Pick<KeylensError, 'code' | 'message' | 'language'>
  | { abandoned: true }

/** Learning reports every article, which is more often than a page can draw. */
const REPORT_EVERY_MS = 100

const underWay = new Map<number, AbortController>()
let starting: Promise<Engine>
let profile: Profile | undefined

async function reply<T>(
  id: number,
  work: (engine: Engine, settings: Pick<AnalyzeOptions, 'profile' | 'signal'>) => Promise<T>,
): Promise<Reply<T>> {
  const request = new AbortController()
  const settings = { profile, signal: request.signal }
  underWay.set(id, request)
  try {
    const engine = await starting
    return { value: await work(engine, settings), backend: engine.backend }
  } catch (error) {
    if (error instanceof KeylensError) {
      return { code: error.code, message: error.message, language: error.language }
    }
    if (error === request.signal.reason) return { abandoned: true }
    throw error
  } finally {
    underWay.delete(id)
  }
}

async function* articlesFrom(take: () => Promise<TaggedArticle[]>): AsyncIterable<TaggedArticle> {
  for (let some = await take(); some.length > 0; some = await take()) yield* some
}

function throttled(report: (progress: LearningProgress) => void): typeof report {
  let last = -Infinity
  return (progress) => {
    if (progress.done < progress.total && performance.now() - last < REPORT_EVERY_MS) return
    last = performance.now()
    report(progress)
  }
}

const host = {
  /** Comlink passes a function only as an argument of its own. */
  start(
    settings: Pick<EngineOptions, 'backend' | 'speeds'> & { models: string },
    onSpeeds: EngineOptions['onSpeeds'],
    onProgress: EngineOptions['onProgress'],
  ): void {
    starting = createEngine({ ...settings, onSpeeds, onProgress })
  },
  /** For the requests that follow. What was learned is large, so it is sent only when it changes. */
  setProfile(changed: Partial<Profile> | undefined): void {
    profile = changed && { ...EMPTY_PROFILE, ...profile, ...changed }
  },
  abandon: (id: number) => underWay.get(id)?.abort(),
  analyze: (id: number, article: Article, options: AnalyzeOptions) =>
    reply(id, (engine, settings) => engine.analyze(article, { ...options, ...settings })),
  inspect: (id: number, article: Article, options: InspectOptions) =>
    reply(id, (engine, settings) => engine.inspect(article, { ...options, ...settings })),
  checkHeadline: (id: number, article: Article, options: CheckOptions) =>
    reply(id, (engine, { signal }) => engine.checkHeadline(article, { ...options, signal })),
  summarize: (id: number, text: string, options: SummarizeOptions) =>
    reply(id, (engine) => engine.summarize(text, options)),
  study: (id: number, task: StudyTask) => reply(id, (engine) => engine.study(task)),
  /** `take` gives the archive's next articles, and none at its end. */
  learn: (
    id: number,
    name: string | undefined,
    take: () => Promise<TaggedArticle[]>,
    report: (progress: LearningProgress) => void,
    ...helpers: Helper[]
  ) =>
    reply(id, async (engine, settings) => {
      const options = { ...settings, name, helpers, onProgress: throttled(report) }
      return archivesAdded(settings.profile, await engine.learn(articlesFrom(take), options))
    }),
}
export type EngineHost = typeof host

expose(host)
