// Adds an archive to a profile: picks its usable articles, and runs the pipeline on them in turn.

import { detectLanguage } from '../languages/detect.ts'
import { archivesIn, withArchive } from '../profiles/archives.ts'
import { FEWEST_ARTICLES, learnArchive } from '../profiles/learn.ts'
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
  const { method = 'auto', name = '', signal, onProgress } = options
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
  if (byLanguage.size === 0) {
    throw new KeylensError('no-tagged-articles', 'No article has both text and tags to learn from.')
  }

  // Beside the main language, a few articles in another are strays or were taken for it wrongly.
  const editions = [...byLanguage]
    .sort(([, a], [, b]) => b.length - a.length)
    .filter(([, articles], i) => i === 0 || articles.length >= FEWEST_ARTICLES)
  let profile = options.profile ?? EMPTY_PROFILE
  for (const [language, articles] of editions.reverse()) {
    async function run<Result>(
      step: (job: Job) => Promise<Result>,
      article: Article,
    ): Promise<Result> {
      await pause()
      return runJob(runtime, { language, lacksAccents: false }, { article, method }, step)
    }
    const taught = await learnArchive(
      articles,
      { read: (article) => run(readWith, article), rank: (article) => run(rankWith, article) },
      archivesIn(profile.learned, language),
      onProgress,
    )
    const scorer = await run(async (job) => scorerOf(job), {})
    if (taught) profile = withArchive(profile, { name, language, ...scorer, ...taught })
  }
  return profile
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
