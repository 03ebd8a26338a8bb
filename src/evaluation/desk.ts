// The desk figures of docs/tags.md: a default list against graded tags.

import type { GradedArticle } from '../text/standard.ts'
import { matchKey } from './scores.ts'

export interface ShownList {
  keyphrases: readonly { text: string; type?: string }[]
  sections?: readonly { id: string }[]
}

/** One article's. The first five are from 0 to 1, and the rest are counts. */
export interface DeskScores {
  deskF: number
  kept: number
  coreFound: number
  fiveKept: number
  sectionRight: number
  shown: number
  repeats: number
  names: number
  namesTypedRight: number
}

const NAMES = ['person', 'organisation', 'place']

export function scoreDesk(
  { tags, sections }: Pick<GradedArticle, 'tags' | 'sections'>,
  list: ShownList,
): DeskScores {
  const forms = tags.flatMap((tag) =>
    [tag.text, ...tag.also].map((form) => [matchKey(form), tag] as const),
  )
  const byForm = new Map(forms.reverse())
  const matches = list.keyphrases.flatMap(({ text, type }) => {
    const tag = byForm.get(matchKey(text))
    return tag ? [{ tag, type }] : []
  })
  const firsts = matches.filter(({ tag }, i) => matches.findIndex((m) => m.tag === tag) === i)
  const names = firsts.filter(({ tag }) => NAMES.includes(tag.type ?? ''))
  const kept = firsts.length / (list.keyphrases.length || 1)
  const coreFound =
    firsts.filter(({ tag }) => tag.core).length / (tags.filter(({ core }) => core).length || 1)
  return {
    deskF: (2 * kept * coreFound) / (kept + coreFound || 1),
    kept,
    coreFound,
    fiveKept: Number(firsts.length >= 5),
    sectionRight: Number(sections.some((id) => id === list.sections?.[0]?.id)),
    shown: list.keyphrases.length,
    repeats: matches.length - firsts.length,
    names: names.length,
    namesTypedRight: names.filter(({ tag, type }) => type === tag.type).length,
  }
}

/** In per cent, but for `shown`, which is the mean length of a list. */
export function summarizeDesk(scores: readonly DeskScores[]): Record<string, number> {
  const sum = (name: keyof DeskScores): number => scores.reduce((all, each) => all + each[name], 0)
  const mean = (name: keyof DeskScores): number => (100 * sum(name)) / scores.length
  return {
    'desk F': mean('deskF'),
    kept: mean('kept'),
    'core found': mean('coreFound'),
    'five kept': mean('fiveKept'),
    'section right': mean('sectionRight'),
    'names typed right': (100 * sum('namesTypedRight')) / (sum('names') || 1),
    repeats: (100 * sum('repeats')) / (sum('shown') || 1),
    shown: sum('shown') / scores.length,
  }
}
