// Learns a profile: picks the archive's usable articles, and runs the pipeline on them in turn.

import { detectLanguage } from '../languages/detect.ts'
import { learnHouse } from '../profiles/learn.ts'
import { EMPTY_PROFILE } from '../profiles/profile.ts'
import type { Archive, Article, LearnOptions, Profile, TaggedArticle } from './api.ts'
import { KeylensError } from './errors.ts'
import { runJob } from './jobs.ts'
import { rankWith, readWith, scorerOf, type Job } from './pipeline.ts'
import { checkRequest, checkTags } from './request.ts'
import type { Runtime } from './runtime.ts'

/** wasm never waits, so without a pause no timer or message could deliver an abort. */
const PAUSE_EVERY_MS = 100

export async function learnProfile(
  runtime: Runtime,
  archive: Archive,
  options: LearnOptions,
): Promise<Profile> {
  checkRequest({}, options)
  const { method = 'auto', profile = EMPTY_PROFILE, signal, onProgress } = options
  let paused = performance.now()
  async function pause(): Promise<void> {
    if (performance.now() - paused > PAUSE_EVERY_MS) {
      await new Promise((resolve) => setTimeout(resolve))
      paused = performance.now()
    }
    signal?.throwIfAborted()
  }

  const byLanguage = new Map<string, TaggedArticle[]>()
  for await (const given of archive) {
    await pause()
    const article = usable(given)
    if (!article) continue
    const language = options.language ?? detectLanguage(article).language
    if (!byLanguage.has(language)) byLanguage.set(language, [])
    byLanguage.get(language)!.push(article)
  }
  const [commonest] = [...byLanguage].sort(([, a], [, b]) => b.length - a.length)
  if (!commonest) {
    throw new KeylensError('no-tagged-articles', 'No article has both text and tags to learn from.')
  }

  const [language, articles] = commonest
  async function run<Result>(
    step: (job: Job) => Promise<Result>,
    article: Article,
  ): Promise<Result> {
    await pause()
    return runJob(runtime, { language, lacksAccents: false }, { article, method }, step)
  }
  const house = await learnHouse(
    articles,
    { read: (article) => run(readWith, article), rank: (article) => run(rankWith, article) },
    onProgress,
  )
  const scorer = await run(async (job) => scorerOf(job), {})
  return { rules: profile.rules, learned: { language, ...scorer, ...house } }
}

/** Undefined for an article that has no tags or no text, or is too long to read. */
function usable(given: TaggedArticle): TaggedArticle | undefined {
  try {
    const article = checkRequest(given, {})
    const keyphrases = checkTags(given)
    const hasText = Object.values(article).some((text) => text.trim() !== '')
    return hasText && keyphrases.length > 0 ? { ...article, keyphrases } : undefined
  } catch (error) {
    if (error instanceof KeylensError && error.code.endsWith('too-long')) return undefined
    throw error
  }
}
