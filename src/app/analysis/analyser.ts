// Keeps an analysis in step with one story. One request runs at a time, and one for text that has
// changed since is abandoned.

import { create, type StoreApi, type UseBoundStore } from 'zustand'
import type {
  Backend,
  DownloadProgress,
  Inspection,
  InspectOptions,
  Method,
} from '../../engine/api.ts'
import { FIELDS } from '../../text/article.ts'
import { isBlank, type Draft } from '../draft/draft.ts'
import { isRewrite } from '../draft/edits.ts'
import { faultOf, type Fault } from '../worker/client.ts'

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

export interface AnalysisState {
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

type Outcome = Pick<AnalysisState, 'result' | 'fault'>

interface Subject {
  draft: () => Draft
  /** May answer nothing for a blank article. */
  inspect: (article: Draft['article'], options: InspectOptions) => Promise<Inspection | undefined>
  backend?: () => Backend | undefined
}

export interface Analyser {
  useAnalysis: UseBoundStore<StoreApi<AnalysisState>>
  settingsFor: (language: Draft['language']) => InspectOptions
  analyzeNow: () => Promise<void>
  reanalyze: () => void
  showLongerList: (longer: boolean) => void
  showDownload: (download: DownloadProgress) => void
}

export function createAnalyser({ draft, inspect, backend }: Subject): Analyser {
  const useAnalysis = create<AnalysisState>(() => ({ busy: true, method: 'auto' }))
  let timer: ReturnType<typeof setTimeout> | undefined
  /** Set while a request runs. */
  let request: AbortController | undefined

  function settingsFor(language: Draft['language']): InspectOptions {
    const { method, top } = useAnalysis.getState()
    return { language: language ?? undefined, method, top, runnersUp: RUNNERS_UP }
  }

  async function ask({ article, language }: Draft, signal: AbortSignal): Promise<Outcome> {
    try {
      const inspection = await inspect(article, { ...settingsFor(language), signal })
      return inspection && !isBlank(article) ? { result: { ...inspection, article } } : {}
    } catch (error) {
      return { fault: faultOf(error) }
    }
  }

  async function analyzeNow(): Promise<void> {
    if (request) return
    let outcome: Outcome
    do {
      clearTimeout(timer)
      request = new AbortController()
      outcome = await ask(draft(), request.signal)
    } while (request.signal.aborted)
    request = undefined
    const { result, fault } = outcome
    const download = fault && useAnalysis.getState().download
    useAnalysis.setState({ result, fault, download, busy: false, backend: backend?.() })
  }

  function reanalyze(): void {
    request?.abort()
    useAnalysis.setState(({ result }) => ({
      busy: true,
      fault: undefined,
      result: result && isNear(result.article, draft().article) ? result : undefined,
    }))
    clearTimeout(timer)
    timer = setTimeout(() => void analyzeNow(), PAUSE_MS)
  }

  function showLongerList(longer: boolean): void {
    useAnalysis.setState({ top: longer ? LONGER_LIST : undefined })
    reanalyze()
  }

  /** An abandoned request's download goes on, but the one that started last is shown. */
  function showDownload(download: DownloadProgress): void {
    const { language = download.language } = useAnalysis.getState().download ?? {}
    if (download.loadedBytes === 0 || download.language === language)
      useAnalysis.setState({ download })
  }

  return { useAnalysis, settingsFor, analyzeNow, reanalyze, showLongerList, showDownload }
}

/** Tags may stay up for the moment that a small edit takes to analyse, but never for another text. */
function isNear(before: Draft['article'], after: Draft['article']): boolean {
  return !isRewrite(FIELDS.map((field) => [before[field], after[field]]))
}
