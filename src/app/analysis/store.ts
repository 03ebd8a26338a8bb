// Keeps an analysis in step with the draft. One request runs at a time, and one for text that has
// changed since is abandoned.

import { create } from 'zustand'
import {
  BACKENDS,
  type Backend,
  type DownloadProgress,
  type Inspection,
  type InspectOptions,
  type Method,
} from '../../engine/api.ts'
import { FIELDS } from '../../text/article.ts'
import { isBlank, type Draft } from '../draft/draft.ts'
import { isRewrite } from '../draft/edits.ts'
import { useDraft } from '../draft/store.ts'
import { currentProfile, useProfile } from '../profile/store.ts'
import { createClient, faultOf, type Fault } from '../worker/client.ts'

/** Long enough to let a burst of keystrokes pass, too short to notice. */
const PAUSE_MS = 60
/** How many phrases of each kind the longer list holds. */
const LONGER_LIST = 15
/** How many of each kind are offered past the default list, which often has no absent phrase. */
const RUNNERS_UP = 3

export interface Result extends Inspection {
  /** The text that the offsets point into. While `busy`, the draft is a small edit ahead of it. */
  article: Draft['article']
}

interface AnalysisState {
  busy: boolean
  method: Method
  /** Set while the editor wants to see past where the engine would stop the list. */
  top?: number
  result?: Result
  fault?: Fault
  backend?: Backend
  /** The pack that is loading, or that failed to. */
  download?: DownloadProgress
}

export const useAnalysis = create<AnalysisState>(() => ({ busy: true, method: 'auto' }))

const asked = new URLSearchParams(location.search).get('backend')

export const engine = createClient({
  backend: BACKENDS.find((backend) => backend === asked),
  onProgress(download) {
    // An abandoned request's download goes on, but the one that started last is shown.
    const { language = download.language } = useAnalysis.getState().download ?? {}
    if (download.loadedBytes === 0 || download.language === language)
      useAnalysis.setState({ download })
  },
})

export function optionsOf(language: Draft['language']): InspectOptions {
  const { method, top } = useAnalysis.getState()
  const { profile } = useProfile.getState()
  return { language: language ?? undefined, method, top, runnersUp: RUNNERS_UP, profile }
}

let timer: ReturnType<typeof setTimeout> | undefined
/** Set while a request runs. */
let request: AbortController | undefined

export function followDraft(): void {
  engine.start() // while the page is drawn and the profile is read
  useDraft.subscribe((draft, previous) => {
    const edited = FIELDS.some((field) => draft.article[field] !== previous.article[field])
    const relabelled = draft.language !== previous.language
    if (relabelled) useAnalysis.setState({ result: undefined })
    if (edited || relabelled) reanalyze()
  })
  // A decision on one tag must not move the others under the editor's hand.
  useProfile.subscribe(({ profile }, { profile: previous }) => {
    const edited = (['vocabulary', 'blocklist', 'listedOnly'] as const).some(
      (rule) => profile?.rules[rule] !== previous?.rules[rule],
    )
    if (edited || profile?.learned !== previous?.learned) reanalyze()
  })
  void currentProfile().then(run)
}

export function showLongerList(longer: boolean): void {
  useAnalysis.setState({ top: longer ? LONGER_LIST : undefined })
  reanalyze()
}

export function chooseMethod(method: Method): void {
  useAnalysis.setState({ method, result: undefined })
  reanalyze()
}

export function reanalyze(): void {
  request?.abort()
  const { article } = useDraft.getState()
  useAnalysis.setState(({ result }) => ({
    busy: true,
    fault: undefined,
    result: result && isNear(result.article, article) ? result : undefined,
  }))
  clearTimeout(timer)
  timer = setTimeout(() => void run(), PAUSE_MS)
}

/** The result for the draft as it stands, once there is one. */
export function currentResult(): Promise<Result | undefined> {
  return new Promise((resolve) => {
    const check = ({ busy, result }: AnalysisState): void => {
      if (busy) return
      unsubscribe()
      resolve(result)
    }
    const unsubscribe = useAnalysis.subscribe(check)
    check(useAnalysis.getState())
  })
}

async function run(): Promise<void> {
  if (request) return
  let outcome: Pick<AnalysisState, 'result' | 'fault'>
  do {
    clearTimeout(timer)
    request = new AbortController()
    outcome = await inspect(useDraft.getState(), request.signal)
  } while (request.signal.aborted)
  request = undefined
  const { result, fault } = outcome
  const download = fault && useAnalysis.getState().download
  useAnalysis.setState({ result, fault, download, busy: false, backend: engine.backend })
}

async function inspect(
  draft: Draft,
  signal: AbortSignal,
): Promise<Pick<AnalysisState, 'result' | 'fault'>> {
  const { article } = draft
  try {
    const inspection = await engine.inspect(article, { ...optionsOf(draft.language), signal })
    return isBlank(article) ? {} : { result: { ...inspection, article } }
  } catch (error) {
    return { fault: faultOf(error) }
  }
}

/** Tags may stay up for the moment that a small edit takes to analyse, but never for another text. */
function isNear(before: Draft['article'], after: Draft['article']): boolean {
  return !isRewrite(FIELDS.map((field) => [before[field], after[field]]))
}
