// Adds an archive to a profile: picks its usable articles, and runs the pipeline on them in turn.

import { detectLanguage } from '../languages/detect.ts'
import { archivesIn, withArchive } from '../profiles/archives.ts'
import { FEWEST_ARTICLES, learnArchive, type Teacher } from '../profiles/learn.ts'
import { EMPTY_PROFILE } from '../profiles/profile.ts'
import type { Archive, Helper, LearnOptions, Profile, StudyTask, TaggedArticle } from './api.ts'
import { KeylensError } from './errors.ts'
import { scorerOf } from './pipeline.ts'
import { checkRequest, checkTags } from './request.ts'
import type { Runtime } from './runtime.ts'
import { shareOut, type Work } from './sharing.ts'
import { readStudy, runTask, study, type Study } from './study.ts'

/** wasm never waits, so without a pause no timer or message could deliver an abort. */
const PAUSE_EVERY_MS = 100
/** For fewer articles, helpers would take longer to start than they save. */
const FEWEST_SHARED = 60

export async function learnProfile(
  runtime: Runtime,
  archive: Archive,
  options: LearnOptions,
): Promise<Profile> {
  checkRequest({}, options)
  const { method = 'auto', name = '', helpers = [], signal, onProgress } = options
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
    const teacher = teacherFor(runtime, { language, method }, helpers, pause)
    const earlier = archivesIn(profile.learned, language)
    const taught = await learnArchive(articles, teacher, earlier, onProgress)
    const scorer = await runTask(runtime, { article: {}, language, method }, async (job) =>
      scorerOf(job),
    )
    if (taught) profile = withArchive(profile, { name, language, ...scorer, ...taught })
  }
  return profile
}

function teacherFor(
  runtime: Runtime,
  settings: Pick<StudyTask, 'language' | 'method'>,
  helpers: readonly Helper[],
  pause: () => Promise<void>,
): Teacher {
  type Stage = StudyTask['stage']
  const shared: Partial<Record<Stage, Work<TaggedArticle, Study | string>>> = {}
  const own = (task: StudyTask): Promise<Study> => pause().then(() => study(runtime, task))

  async function take(stage: Stage, article: TaggedArticle): Promise<Study> {
    const task = { ...settings, stage, article }
    const done = await (shared[stage]?.(article) ?? own(task))
    await pause()
    return typeof done === 'string' ? readStudy(runtime, task, done) : done
  }

  return {
    language: settings.language,
    expect(stage, articles) {
      if (articles.length < FEWEST_SHARED) return
      const by =
        (work: Work<StudyTask, Study | string>): Work<TaggedArticle, Study | string> =>
        (article) =>
          work({ ...settings, stage, article })
      shared[stage] = shareOut(articles, by(own), helpers.map(by))
    },
    read: async (article) => (await take('reading', article)).story,
    rank: (article) => take('tagging', article),
  }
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
