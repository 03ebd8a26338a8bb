// The desk figures of docs/tags.md: a default list against graded tags.

import type { GradedArticle } from '../text/standard.ts'
import { bootstrap } from './bootstrap.ts'
import { matchKey } from './scores.ts'
import { calibrationError, type Outcome, type Summary } from './summary.ts'

export interface ShownList {
  keyphrases: readonly { text: string; kind?: string; type?: string; score?: number }[]
  sections?: readonly { id: string }[]
}

/** One article's. The first five are from 0 to 1, and the next four are counts. */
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
  outcomes: Outcome[]
}

export const DESK_MEASURES = {
  deskF: 'desk F',
  kept: 'kept',
  coreFound: 'core found',
  fiveKept: 'five kept',
  sectionRight: 'section right',
  namesTypedRight: 'names typed right',
  repeats: 'repeats',
  shown: 'shown',
  calibrationError: 'calibration error',
} as const
export type DeskMeasure = keyof typeof DESK_MEASURES

type Count = Exclude<keyof DeskScores, 'outcomes'>

const MEASURES = Object.keys(DESK_MEASURES) as DeskMeasure[]
const NAMES = ['person', 'organisation', 'place']

/** Of an inspection, whose list may go on past it. */
export function defaultList(found: ShownList & { recommended: number }): ShownList {
  return { keyphrases: found.keyphrases.slice(0, found.recommended), sections: found.sections }
}

export function scoreDesk(
  { tags = [], sections = [] }: Partial<GradedArticle>,
  list: ShownList,
): DeskScores {
  const forms = tags.flatMap((tag) =>
    [tag.text, ...tag.also].map((form) => [matchKey(form), tag] as const),
  )
  const byForm = new Map(forms.reverse())
  const matches = list.keyphrases.flatMap(({ text, type }, place) => {
    const tag = byForm.get(matchKey(text))
    return tag ? [{ tag, type, place }] : []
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
    outcomes: list.keyphrases.map(({ score = 0 }, place) => ({
      score,
      isHit: firsts.some((first) => first.place === place),
    })),
  }
}

/** By label, in per cent, but for `shown`, which is the mean length of a list. */
export function summarizeDesk(scores: readonly DeskScores[]): Record<string, number> {
  return Object.fromEntries(MEASURES.map((name) => [DESK_MEASURES[name], figureOf(name, scores)]))
}

/** The same figures by name, with intervals. */
export function estimateDesk(scores: readonly DeskScores[]): Summary<DeskMeasure> {
  const entries = MEASURES.map((name) => [name, bootstrap(scores, (some) => figureOf(name, some))])
  return Object.fromEntries(entries) as Summary<DeskMeasure>
}

function figureOf(measure: DeskMeasure, scores: readonly DeskScores[]): number {
  const sum = (name: Count): number => scores.reduce((all, each) => all + each[name], 0)
  switch (measure) {
    case 'calibrationError':
      return 100 * calibrationError(scores.map(({ outcomes }) => outcomes))
    case 'namesTypedRight':
      return (100 * sum(measure)) / (sum('names') || 1)
    case 'repeats':
      return (100 * sum(measure)) / (sum('shown') || 1)
    case 'shown':
      return sum(measure) / scores.length
    default:
      return (100 * sum(measure)) / scores.length
  }
}
