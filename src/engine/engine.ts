// The engine: checks a request, finds its language and pack, and runs it on the backend.

import { detectLanguage, type Detected } from '../languages/detect.ts'
import { FIELDS } from '../text/article.ts'
import type { Analysis, Article, Engine, EngineOptions, Headline } from './api.ts'
import type { InspectOptions, Notice, SummarizeOptions } from './api.ts'
import { checkWith } from './checking.ts'
import { KeylensError } from './errors.ts'
import { runJob } from './jobs.ts'
import { learnProfile } from './learning.ts'
import { hasPart, packLanguageOf } from './parts.ts'
import { analyzeWith, inspectWith, type Job } from './pipeline.ts'
import { checkRequest, checkText } from './request.ts'
import { startRuntime } from './runtime.ts'
import { study, writeStudy } from './study.ts'

export async function createEngine(settings: EngineOptions = {}): Promise<Engine> {
  const runtime = await startRuntime(settings)

  async function run<Result>(
    pipeline: (job: Job) => Promise<Result>,
    given: Article,
    options: InspectOptions,
  ): Promise<Result & Pick<Analysis, 'language' | 'notice'>> {
    const article = checkRequest(given, options)
    const { method = 'auto', top, runnersUp, profile, signal } = options
    signal?.throwIfAborted()
    const detected = detectLanguage(article, options.language)
    const job = { article, method, top, runnersUp, profile, signal }
    const work = runJob(runtime, detected, job, pipeline)
    const result = await unlessAborted(work, signal)
    const notice = hasWords(article) && noticeOn(detected)
    return { language: detected.language, ...result, ...(notice && { notice }) }
  }

  async function summarize(text: string, options: SummarizeOptions = {}): Promise<Headline> {
    checkText(text, options)
    const article = { body: text }
    if (!hasWords(article)) {
      return { summary: '', words: [], read: { start: 0, end: 0 }, ambiguous: [] }
    }
    const language = packLanguageOf(detectLanguage(article, options.language).language)
    if (!language || !hasPart(language, 'summarizer')) {
      throw new KeylensError(
        'unsupported-language',
        'Keylens writes headlines for Chinese text only, and this text is not Chinese.',
      )
    }
    const writer = await import('../summarizer/summarize.ts')
    return runtime.withPack(language, ['summarizer'], async (pack) =>
      writer.summarize(await pack.summarizer(), text, pack.reader().tag(article), (passage) =>
        runtime.backends.encodeOnGpu(pack, passage),
      ),
    )
  }

  return {
    get backend() {
      return runtime.backends.current()
    },
    analyze: (article, options = {}) => run(analyzeWith, article, options),
    inspect: (article, options = {}) => run(inspectWith, article, options),
    checkHeadline: (article, { language, signal } = {}) =>
      run(checkWith, article, { language, signal }),
    summarize,
    learn: (archive, options = {}) =>
      unlessAborted(learnProfile(runtime, archive, options), options.signal),
    study: async (task) => writeStudy(await study(runtime, task)),
    dispose: () => runtime.dispose(),
  }
}

/** A download or an earlier request may hold the work up, and the caller need not wait for those. */
function unlessAborted<Result>(work: Promise<Result>, signal?: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal!.reason)
    signal?.addEventListener('abort', abort)
    void work.then(resolve, reject).finally(() => signal?.removeEventListener('abort', abort))
  })
}

function hasWords(article: Article): boolean {
  return FIELDS.some((field) => /[\p{L}\p{N}]/u.test(article[field] ?? ''))
}

function noticeOn({ language, lacksAccents }: Detected): Notice | undefined {
  if (lacksAccents) return 'no-accents'
  return packLanguageOf(language) ? undefined : 'no-model'
}
