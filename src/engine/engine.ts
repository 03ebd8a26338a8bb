// The engine: checks a request, finds its language and pack, and runs it on the backend.

import type { Analysis, AnalyzeOptions, Article, Engine, EngineOptions, Inspection } from './api.ts'
import { PACK_LANGUAGES } from './api.ts'
import { detectLanguage } from './language.ts'
import { analyzeWith, inspectWith, type Job } from './pipeline.ts'
import { checkRequest } from './request.ts'
import { startRuntime } from './runtime.ts'

export async function createEngine(settings: EngineOptions = {}): Promise<Engine> {
  const runtime = await startRuntime(settings)

  async function run<Result>(
    pipeline: (job: Job) => Promise<Result>,
    given: Article,
    options: AnalyzeOptions,
  ): Promise<Result & Omit<Analysis, 'keyphrases'>> {
    const article = checkRequest(given, options)
    const { method = 'auto', top } = options
    const { language, lacksAccents } = options.language
      ? { language: options.language, lacksAccents: false }
      : detectLanguage(article)
    const packLanguage = lacksAccents ? undefined : PACK_LANGUAGES.find((code) => code === language)
    const result = await runtime.withPack(packLanguage, (pack) =>
      pipeline({ article, language, pack, method, top }),
    )
    const hasText = language !== 'und'
    const notice = lacksAccents ? 'no-accents' : 'no-model'
    return { language, ...result, ...(!packLanguage && hasText && { notice }) }
  }

  return {
    get backend() {
      return runtime.backend()
    },
    analyze: (article, options = {}): Promise<Analysis> => run(analyzeWith, article, options),
    inspect: (article, options = {}): Promise<Inspection> => run(inspectWith, article, options),
    dispose: () => runtime.dispose(),
  }
}
