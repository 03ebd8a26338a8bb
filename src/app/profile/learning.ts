// Takes dropped files: an archive to learn from, or a profile to open. Learning has workers of its
// own, so the desk stays quick meanwhile, and cancelling is ending them.

import { create } from 'zustand'
import type { Helper, LearningProgress, Profile, TaggedArticle } from '../../engine/api.ts'
import { archiveName } from '../../engine/archives.ts'
import { EMPTY_PROFILE, readProfile, withArchive } from '../../engine/profile.ts'
import type { ColumnChoice } from '../../formats/read.ts'
import { MOST_FILE_BYTES } from '../../formats/source.ts'
import type { Problem, ReadRow } from '../batch/entries.ts'
import { readFiles } from '../batch/reading.ts'
import { createClient, faultOf, type Fault } from '../worker/client.ts'
import { createHelpers } from '../worker/helpers.ts'
import { OWN_SITE } from '../worker/site.ts'
import { changeProfile, currentProfile, isProfileFile } from './store.ts'
import { findUnclear, type UnclearTable } from './unclear.ts'

interface LearningState {
  /** Set while work goes on. */
  progress?: LearningProgress | { stage: 'opening'; done: number; total: number }
  cancel?: () => void
  fault?: Fault
  /** The rows and files that could not be read. */
  problems?: (Problem & ReadRow)[]
  /** How many articles had no tags, were too long, were strays or had been learned before. */
  leftOut?: number
  /** A table whose columns must be chosen before the learning goes on. */
  unclear?: UnclearTable & { choose: (columns: ColumnChoice) => void }
  /** An opened file, while it waits for leave to replace the profile in use. */
  offered?: Profile
}

/** One message for a whole archive would freeze the page. */
const ARTICLES_A_MESSAGE = 200

export const useLearning = create<LearningState>(() => ({}))

export async function takeFiles(files: File[]): Promise<void> {
  if (files.length === 0 || useLearning.getState().progress) return
  useLearning.setState({}, true)
  const profile = files.find(isProfileFile)
  await (profile ? openProfile(profile) : learnFrom(files))
}

export function replaceProfile(profile: Profile | undefined): void {
  changeProfile(() => profile)
  useLearning.setState({ offered: undefined, leftOut: undefined })
}

export async function openProfile(file: File): Promise<void> {
  try {
    // No profile is near the limit, and what is cut off there reads as damaged.
    const offered = readProfile(new Uint8Array(await file.slice(0, MOST_FILE_BYTES).arrayBuffer()))
    useLearning.setState({ fault: undefined })
    if (await currentProfile()) useLearning.setState({ offered })
    else replaceProfile(offered)
  } catch (error) {
    useLearning.setState({ fault: faultOf(error) })
  }
}

async function learnFrom(files: File[], columns: (ColumnChoice | undefined)[] = []): Promise<void> {
  useLearning.setState({}, true)
  const engine = createClient(OWN_SITE, {})
  const helpers = createHelpers()
  const work = new AbortController()
  work.signal.addEventListener('abort', () => {
    for (const each of [engine, ...helpers]) each.dispose()
    useLearning.setState({ progress: undefined, cancel: undefined })
  })
  addEventListener('beforeunload', (event) => event.preventDefault(), work)
  const report = (progress: LearningState['progress']): void => {
    if (!work.signal.aborted) useLearning.setState({ progress, cancel: () => work.abort() })
  }
  report({ stage: 'opening', done: 0, total: 0 })

  try {
    const rows: ReadRow[] = []
    await readFiles(files, (some) => rows.push(...some), work.signal, columns)
    work.signal.throwIfAborted()
    const unclear = findUnclear(rows, columns)
    if (unclear) {
      const choose = (chosen: ColumnChoice): void =>
        void learnFrom(
          files,
          files.map((_, i) => (unclear.alike.includes(i) ? chosen : columns[i])),
        )
      useLearning.setState({ unclear: { ...unclear, choose } })
      return work.abort()
    }

    useLearning.setState({ problems: rows.filter((row) => 'problem' in row) })
    const archive = rows.splice(0).flatMap(taggedArticleOf)
    const given = archive.length
    function take(): TaggedArticle[] {
      report({ stage: 'opening', done: given - archive.length, total: given })
      return archive.splice(0, ARTICLES_A_MESSAGE)
    }
    const name = archiveName(files.map((file) => file.name))
    const added = await engine.learn(take, report, {
      name,
      profile: await currentProfile(),
      helpers: helpers.map((helper): Helper => async (task) => {
        work.signal.throwIfAborted()
        return helper.study(task)
      }),
    })
    changeProfile((profile = EMPTY_PROFILE) => added.reduce(withArchive, profile))
    useLearning.setState({ leftOut: added.reduce((left, { articles }) => left - articles, given) })
  } catch (error) {
    if (!work.signal.aborted) useLearning.setState({ fault: faultOf(error) })
  }
  work.abort()
}

function taggedArticleOf(row: ReadRow): TaggedArticle[] {
  return 'problem' in row ? [] : [{ ...row.article, keyphrases: row.tags ?? [] }]
}
