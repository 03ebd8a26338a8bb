// `keylens learn`: adds archives and rules to a newsroom's profile.

import { existsSync } from 'node:fs'
import { access, constants, readFile } from 'node:fs/promises'
import { basename, dirname } from 'node:path'
import type { Command } from 'commander'
import type { Tinypool } from 'tinypool'
import type { Helper, LearningProgress, Profile, Rules, TaggedArticle } from '../engine/api.ts'
import { archiveName, archivesAdded } from '../engine/archives.ts'
import {
  EMPTY_PROFILE,
  parseVocabulary,
  withBlocked,
  withListed,
  withoutArchive,
} from '../engine/profile.ts'
import { readText } from '../formats/source.ts'
import { splitTags } from '../formats/tag-list.ts'
import { disposeEngine, withEngine } from './analyze.ts'
import { reportFailure, type BatchOptions } from './batch.ts'
import { describeError, readInputs } from './inputs.ts'
import { output } from './output.ts'
import { startPool } from './pool.ts'
import { loadProfile, saveProfile } from './profile-file.ts'
import { describeDuplicates, describeLearning, describeProfile } from './profile-report.ts'
import { clearProgress, startProgress } from './terminal.ts'

interface LearnOptions extends Omit<BatchOptions, 'top' | 'profile'> {
  out: string
  vocabulary?: string
  blocklist?: string
  listedOnly?: boolean
  forget?: string[]
  duplicates?: boolean
}

/** More would only wait for this thread, which has the part that cannot be shared. */
const MOST_HELPERS = 3

export async function learn(
  files: string[],
  options: LearnOptions,
  command: Command,
): Promise<void> {
  const { out, vocabulary, blocklist, listedOnly, forget = [] } = options
  const isEdited = (vocabulary ?? blocklist ?? listedOnly ?? forget[0] ?? files[0]) !== undefined
  if (!isEdited && !existsSync(out))
    command.error('error: give an archive, or rules such as --vocabulary')
  // What can go wrong with the output should do so before the wait.
  if (isEdited) await access(dirname(out), constants.W_OK)
  // No other kind of file is replaced.
  const stored = existsSync(out) ? await loadProfile(out) : EMPTY_PROFILE
  const rules = await withGivenRules(stored.rules, options)
  if (listedOnly && rules.vocabulary.length === 0) {
    command.error(
      'error: --listed-only offers only listed tags, and there are none. Add --vocabulary.',
    )
  }

  const edited = withoutArchives({ ...stored, rules }, forget, command)
  const learned = files.length > 0 ? await learnFiles(files, edited, options) : { profile: edited }
  if (!learned) return
  const { profile, report = '' } = learned
  if (isEdited) await saveProfile(out, profile)
  output.write(options.duplicates ? describeDuplicates(profile) : report + describeProfile(profile))
}

async function learnFiles(
  files: string[],
  before: Profile,
  options: LearnOptions,
): Promise<{ profile: Profile; report?: string } | undefined> {
  const { out, lang: language, method, backend, models, jobs } = options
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
  const name = archiveName(files.map((file) => basename(file)))
  const threads = backend === 'webgpu' ? 0 : Math.min(jobs - 1, MOST_HELPERS)
  let pool: Promise<Tinypool> | undefined
  const helper: Helper = async (task) => {
    pool ??= startPool('study', threads, Infinity)
    return (await pool).run({ task, setup: { backend, models } }) as Promise<string>
  }
  const outcome = await withEngine({ backend, models }, (engine) =>
    engine.learn(archive(), {
      name,
      language,
      method,
      profile: before,
      onProgress: showProgress(),
      helpers: Array<Helper>(threads).fill(helper),
    }),
  ).finally(async () => (await pool)?.destroy())
  clearProgress()
  await disposeEngine()
  if ('problem' in outcome) {
    reportFailure(outcome)
    return undefined
  }
  return { profile: outcome, report: describeLearning(archivesAdded(before, outcome), given) }
}

function notRead(out: string, file = 'a file'): string {
  return `${out} was not changed, as ${file} could not be read to its end. Mend it or leave it out.`
}

function withoutArchives(profile: Profile, names: string[], command: Command): Profile {
  const archives = profile.learned?.archives ?? []
  const forgotten = names.map((wanted) => {
    const found = archives.filter(({ name }, i) => name === wanted || String(i + 1) === wanted)
    if (found.length === 1) return found[0]!
    const problem = `${found.length > 1 ? 'more than one archive' : 'no archive'} is called "${wanted}"`
    return command.error(`error: ${problem}. Give its number.\n${describeProfile(profile)}`)
  })
  return forgotten.reduce(withoutArchive, profile)
}

async function withGivenRules(rules: Rules, options: LearnOptions): Promise<Rules> {
  const { vocabulary, blocklist, listedOnly = rules.listedOnly } = options
  const listed = withListed(rules, parseVocabulary(await textOf(vocabulary)))
  const blocked = withBlocked(listed, (await textOf(blocklist)).split('\n').flatMap(splitTags))
  return { ...blocked, listedOnly }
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
