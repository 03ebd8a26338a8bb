// A headline as its figures, its names and its other words, each with its mentions in the story.

import { spanOf, type Range } from '../text/phrases.ts'
import { supportFor } from './agreement.ts'
import { readFigures } from './figures.ts'
import { mentionsOfName } from './forms.ts'
import { labelsOf } from './labels.ts'
import { namesIn } from './names.ts'
import { overlaps, type Pairing } from './pairing.ts'
import type { Support } from './result.ts'

export interface Term extends Range, Pick<Support, 'kind' | 'start' | 'end'> {
  mentions: Range[]
}

/** In reading order. Without a model, names cannot be told from other words. */
export function termsOf(pairing: Pairing): Term[] {
  const { story, headline, find } = pairing
  const term = (kind: Term['kind'], { from, to }: Range, mentions: Range[]): Term => {
    const { start, end } = spanOf(story.tokens, { from, to })
    return { kind, from, to, start, end, mentions }
  }
  const figures = figuresOf(pairing)
  const names = (pairing.models ? namesIn(pairing, figures) : []).map((name) =>
    term('name', name, mentionsOfName(pairing, name)),
  )
  const words = pairing
    .contentWords(headline)
    .filter((word) => ![...figures, ...names].some((taken) => overlaps(taken, word)))
    .map((word) => term('word', word, find(word.identity)))
  return [...figures, ...names, ...words].sort((a, b) => a.start - b.start)
}

export function isUnsupported({ kind, mentions }: Term): boolean {
  return kind !== 'word' && mentions.length === 0
}

function figuresOf(pairing: Pairing): Term[] {
  const claimed = readFigures(pairing, pairing.headline).filter(({ isStated }) => isStated)
  if (claimed.length === 0) return []
  const told = pairing.sentences.flatMap((sentence) => readFigures(pairing, sentence))
  const labels = labelsOf(pairing)
  return claimed.flatMap((figure) => {
    const { from, to, start, end } = figure
    const mentions = supportFor(figure, told)
    if (mentions.length === 0 && labels.some((label) => overlaps(label, figure))) return []
    return { kind: 'figure', from, to, start, end, mentions }
  })
}
