// One panel's story: its text as the page has it, its analysis, and the decisions on its tags. All of
// it lives in memory, since the CMS is what saves a story.

import { createStore, type StoreApi } from 'zustand'
import { createAnalyser, type Analyser } from '../app/analysis/analyser.ts'
import { typeOf } from '../app/analysis/occurrences.ts'
import { isBlank, newDraft, withAccepted, type Draft } from '../app/draft/draft.ts'
import { isRewrite } from '../app/draft/edits.ts'
import type { Direction } from '../app/draft/store.ts'
import { chosenSection } from '../app/tags/decisions.ts'
import type { Panel } from '../app/tags/panel.ts'
import type { Profile, Rules, SectionId } from '../engine/api.ts'
import { KeylensError } from '../engine/errors.ts'
import { FIELDS } from '../text/article.ts'
import type { ChosenTag, VocabularyTag } from './api.ts'
import { admit, adopt, withIds } from './choices.ts'
import { inspectAt, type Addresses } from './engine.ts'
import { loadProfile } from './newsroom.ts'

type Choices = Pick<Draft, 'accepted' | 'rejected' | 'section'>

export interface Settings extends Addresses {
  language: Draft['language']
  profile?: string
  vocabulary: readonly VocabularyTag[]
}

interface Host {
  settings: () => Settings
  /** Called before each change, which must not overwrite what was typed a moment ago. */
  catchUp: () => void
  save: (tags: ChosenTag[]) => void
  saveSection: (section: SectionId | undefined) => void
}

interface State extends Record<Direction, Choices[]> {
  draft: Draft
  /** What the rules refused of the last change. */
  refused: string[]
  profileMissing?: boolean
}

export interface Story extends Pick<Panel, 'changeDraft' | 'addTags' | 'travel'> {
  store: StoreApi<State>
  analyser: Analyser
  rules: () => Rules | undefined
  language: () => string | undefined
  setArticle: (article: Draft['article']) => void
  setTags: (texts: readonly string[]) => void
  setSection: (section: string | undefined) => void
  /** Starts over under the host's settings as they now stand. */
  reload: () => void
}

export function createStory(host: Host): Story {
  const store = createStore<State>(() => ({ draft: newDraft({}), undo: [], redo: [], refused: [] }))
  const draft = (): Draft => store.getState().draft
  const language = (): string | undefined =>
    host.settings().language ?? analyser.useAnalysis.getState().result?.language
  let loading: Promise<Profile | undefined> | undefined
  let rules: Rules | undefined

  const analyser: Analyser = createAnalyser({
    draft,
    async inspect(article, options) {
      if (isBlank(article)) return undefined
      const profile = await (loading ??= load())
      options.signal?.throwIfAborted()
      const settings = host.settings()
      const request = { ...options, profile, language: settings.language ?? undefined }
      return inspectAt(settings, article, request, analyser.showDownload)
    },
  })

  analyser.useAnalysis.setState({ busy: false })

  /** Without its profile a panel offers nothing, since it might offer what the newsroom forbids. */
  function load(): Promise<Profile | undefined> {
    const { profile: address, vocabulary } = host.settings()
    const attempt = loadProfile(address, vocabulary)
    attempt.then(
      (profile) => {
        if (loading !== attempt) return
        rules = profile?.rules
        setTags(textsOf(draft()))
      },
      (error: unknown) =>
        loading === attempt && store.setState({ profileMissing: !(error instanceof KeylensError) }),
    )
    return attempt
  }

  function reload(): void {
    loading = undefined
    store.setState({ profileMissing: false })
    analyser.reanalyze()
  }

  function setArticle(article: Draft['article']): void {
    const before = draft().article
    if (FIELDS.every((field) => article[field] === before[field])) return
    const isOther = isRewrite(FIELDS.map((field) => [before[field], article[field]]))
    store.setState({
      draft: { ...draft(), article, ...(isOther && { rejected: [] }) },
      ...(isOther && { undo: [], redo: [] }),
    })
    analyser.reanalyze()
  }

  /** Undo must not take back a change that was made outside the panel. */
  function setTags(texts: readonly string[]): void {
    const isSame = isSameList(texts.toSorted(), textsOf(draft()).toSorted())
    store.setState({
      draft: { ...draft(), accepted: adopt(texts, draft().accepted, rules, language()) },
      ...(!isSame && { undo: [], redo: [] }),
    })
  }

  function setSection(given: string | undefined): void {
    const section = chosenSection({ section: given })
    if (section !== draft().section)
      store.setState({ draft: { ...draft(), section }, undo: [], redo: [] })
  }

  function choose({ accepted, rejected, section }: Choices, history: Partial<State>): void {
    const before = draft()
    store.setState({ draft: { ...before, accepted, rejected, section }, ...history })
    if (!isSameList(textsOf(before), textsOf(draft())))
      host.save(withIds(accepted, rules, language()))
    if (section !== before.section) host.saveSection(chosenSection({ section }))
  }

  function changeDraft(change: (draft: Draft) => Partial<Draft>): void {
    host.catchUp()
    const before = draft()
    const wanted = { ...before, ...change(before) }
    const { accepted, refused } = admit(before.accepted, wanted.accepted, rules, language())
    const after = { ...wanted, accepted }
    store.setState({ refused })
    if (fingerprintOf(after) !== fingerprintOf(before))
      choose(after, { undo: [...store.getState().undo, before], redo: [] })
  }

  async function addTags(texts: readonly string[]): Promise<void> {
    await Promise.allSettled([(loading ??= load())])
    const { result } = analyser.useAnalysis.getState()
    const tags = texts.map((text) => ({ text, type: typeOf(result, text) }))
    changeDraft((current) => withAccepted(current, tags, language()))
  }

  function travel(direction: Direction): void {
    host.catchUp()
    const opposite = direction === 'undo' ? 'redo' : 'undo'
    const { [direction]: steps, [opposite]: back } = store.getState()
    const to = steps.at(-1)
    if (to) choose(to, { [direction]: steps.slice(0, -1), [opposite]: [...back, draft()] })
  }

  return {
    store,
    analyser,
    rules: () => rules,
    language,
    setArticle,
    setTags,
    setSection,
    reload,
    changeDraft,
    addTags: (texts) => void addTags(texts),
    travel,
  }
}

function fingerprintOf({ accepted, rejected, section }: Choices): string {
  return JSON.stringify([accepted, rejected, section])
}

export function textsOf({ accepted }: Choices): string[] {
  return accepted.map(({ text }) => text)
}

export function isSameList(a: readonly string[], b: readonly string[]): boolean {
  return a.length === b.length && a.every((text, i) => text === b[i])
}
