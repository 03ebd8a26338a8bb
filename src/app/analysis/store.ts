// The analysis of the story that is open at the desk.

import { BACKENDS, type InspectOptions, type Method } from '../../engine/api.ts'
import { FIELDS } from '../../text/article.ts'
import type { Draft } from '../draft/draft.ts'
import { useDraft } from '../draft/store.ts'
import { currentProfile, useProfile } from '../profile/store.ts'
import { createClient, type EngineClient } from '../worker/client.ts'
import { OWN_SITE } from '../worker/site.ts'
import { createAnalyser, type AnalysisState, type Result } from './analyser.ts'
import { keepSpeeds, useSpeeds } from './speeds.ts'

export type { Result }

const analyser = createAnalyser({
  draft: () => useDraft.getState(),
  inspect: (article, options) =>
    engine.inspect(article, { ...options, profile: useProfile.getState().profile }),
  backend: () => engine.backend,
})

export const { useAnalysis, reanalyze, showLongerList } = analyser

const asked = new URLSearchParams(location.search).get('backend')
export const ASKED_BACKEND = BACKENDS.find((backend) => backend === asked)

export const engine: EngineClient = createClient(OWN_SITE, {
  backend: ASKED_BACKEND,
  speeds: useSpeeds.getState().speeds,
  onSpeeds: keepSpeeds,
  onProgress: analyser.showDownload,
})

export function optionsOf(language: Draft['language']): InspectOptions {
  return { ...analyser.settingsFor(language), profile: useProfile.getState().profile }
}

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
  void currentProfile().then(analyser.analyzeNow)
}

export function chooseMethod(method: Method): void {
  useAnalysis.setState({ method, result: undefined })
  reanalyze()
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
