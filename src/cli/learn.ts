// `keylens learn`: makes a newsroom's profile from articles that it has tagged.

import { existsSync } from 'node:fs'
import { access, constants, readFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import type { Learned, LearningProgress, Rules, TaggedArticle } from '../engine/api.ts'
import { EMPTY_PROFILE, parseVocabulary, withBlocked, withListed } from '../engine/profile.ts'
import { readText } from '../formats/source.ts'
import { splitTags } from '../formats/tag-list.ts'
import { disposeEngine, withEngine } from './analyze.ts'
import { reportFailure, type BatchOptions } from './batch.ts'
import { describeError, readInputs } from './inputs.ts'
import { output } from './output.ts'
import { loadProfile, saveProfile } from './profile-file.ts'
import { clearProgress, startProgress } from './terminal.ts'

interface LearnOptions extends Omit<BatchOptions, 'jobs' | 'top' | 'profile'> {
  out: string
  vocabulary?: string
  blocklist?: string
  listedOnly?: boolean
}

export async function learn(files: string[], options: LearnOptions): Promise<void> {
  const { out, lang: language, method, backend, models } = options
  // What can go wrong with the output should do so before the wait.
  await access(dirname(out), constants.W_OK)
  const profile = { rules: await rulesFor(options) }

  let given = 0
  async function* archive(): AsyncGenerator<TaggedArticle> {
    for await (const row of readInputs(files, options)) {
      if ('problem' in row) {
        reportFailure(row)
        // A bad row is one article, but a bad file may be most of the archive.
        if (row.number === undefined && existsSync(out)) throw new Error(notRead(out, row.file))
        continue
      }
      given++
      yield { ...row.article, keyphrases: row.tags ?? [] }
    }
  }
  const outcome = await withEngine({ backend, models }, (engine) =>
    engine.learn(archive(), { language, method, profile, onProgress: showProgress() }),
  )
  clearProgress()
  await disposeEngine()
  if ('problem' in outcome) return reportFailure(outcome)
  await saveProfile(out, outcome)
  output.write(describe(outcome.learned!, given))
}

function notRead(out: string, file = 'a file'): string {
  return `${out} was not changed, as ${file} could not be read to its end. Mend it or leave it out.`
}

/** Learning again keeps the rules of the profile that it replaces, and replaces no other kind of file. */
async function rulesFor({ out, vocabulary, blocklist, listedOnly }: LearnOptions): Promise<Rules> {
  const { rules } = existsSync(out) ? await loadProfile(out) : EMPTY_PROFILE
  const listed = withListed(rules, parseVocabulary(await textOf(vocabulary)))
  const blocked = withBlocked(listed, (await textOf(blocklist)).split('\n').flatMap(splitTags))
  return { ...blocked, listedOnly: listedOnly ?? rules.listedOnly }
}

async function textOf(path: string | undefined): Promise<string> {
  if (path === undefined) return ''
  try {
    return await readText(new File([await readFile(path)], path))
  } catch (cause) {
    throw new Error(`${path}: ${describeError(cause as Error)}`, { cause })
  }
}

function showProgress(): (progress: LearningProgress) => void {
  let advance: (share: number) => void
  return ({ stage, done, total }) => {
    if (done === 1) advance = startProgress(`${stage}: `)
    advance(done / total)
  }
}

function describe({ articles, language, tags, trial, weights }: Learned, given: number): string {
  const count = (value: number): string => value.toLocaleString('en')
  const lines = [
    `Learned ${count(tags.spellings.length)} house tags from ${count(articles)} articles (${language}).`,
    given > articles &&
      `Left out ${count(given - articles)} with no tags, another language or too much text.`,
    `All F1@5 on ${count(trial.articles)} held-out articles: ${trial.before.toFixed(1)} before, ${trial.after.toFixed(1)} after.`,
    !weights && 'Adjusting the ranking did not help, so it stays as it was.',
  ]
  return `${lines.filter(Boolean).join('\n')}\n`
}
