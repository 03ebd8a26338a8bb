// Takes dropped files: an archive to learn from, or a profile to open. Learning has workers of its
// own, so the desk stays quick meanwhile, and cancelling is ending them.

import { proxy } from 'comlink'
import { create } from 'zustand'
import type { LearningProgress, Profile, TaggedArticle } from '../../engine/api.ts'
import { EMPTY_PROFILE, readProfile } from '../../engine/profile.ts'
import type { Entry, ProblemEntry } from '../batch/entries.ts'
import type { ReaderHost } from '../batch/reader.worker.ts'
import { createClient, faultOf, type Fault } from '../worker/client.ts'
import { connect } from '../worker/connection.ts'
import { changeProfile, currentProfile, isProfileFile } from './store.ts'

interface LearningState {
  /** Set while work goes on. */
  progress?: LearningProgress | { stage: 'opening' }
  cancel?: () => void
  fault?: Fault
  /** The rows and files that could not be read. */
  problems?: ProblemEntry[]
  /** How many articles had no tags, were too long or were in another language. */
  leftOut?: number
  /** An opened file, while it waits for leave to replace the profile in use. */
  offered?: Profile
}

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
    const offered = readProfile(new Uint8Array(await file.arrayBuffer()))
    useLearning.setState({ fault: undefined })
    if (await currentProfile()) useLearning.setState({ offered })
    else replaceProfile(offered)
  } catch (error) {
    useLearning.setState({ fault: faultOf(error) })
  }
}

async function learnFrom(files: File[]): Promise<void> {
  const reader = connect<ReaderHost>(
    new Worker(new URL('../batch/reader.worker.ts', import.meta.url), { type: 'module' }),
  )
  const engine = createClient({})
  const work = new AbortController()
  work.signal.addEventListener('abort', () => {
    reader.close()
    engine.dispose()
    useLearning.setState({ progress: undefined, cancel: undefined })
  })
  addEventListener('beforeunload', (event) => event.preventDefault(), work)
  useLearning.setState({ progress: { stage: 'opening' }, cancel: () => work.abort() })

  const archive: TaggedArticle[] = []
  const problems: ProblemEntry[] = []
  async function collect(entries: Entry[]): Promise<void> {
    for (const entry of entries) {
      if ('problem' in entry) problems.push(entry)
      else archive.push({ ...entry.article, keyphrases: entry.tags ?? [] })
    }
  }
  try {
    await reader.call((host) => host.read(files, proxy(collect)))
    work.signal.throwIfAborted()
    useLearning.setState({ problems })
    const { learned } = await engine.learn(archive, (progress) => {
      if (!work.signal.aborted) useLearning.setState({ progress })
    })
    changeProfile((profile = EMPTY_PROFILE) => ({ ...profile, learned }))
    useLearning.setState({ leftOut: archive.length - learned!.articles })
  } catch (error) {
    if (!work.signal.aborted) useLearning.setState({ fault: faultOf(error) })
  }
  work.abort()
}
