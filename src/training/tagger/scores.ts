// Scores a tagger's labels against the corpus's, in per cent. A span is right only if both its ends
// and its label are.

import type { Labels } from '../../tagger/labels.ts'
import type { Range } from '../../text/phrases.ts'

export interface LabelledRange extends Range {
  label: string
}

export function wordsOf(labels: readonly Labels[]): LabelledRange[] {
  const words: LabelledRange[] = []
  labels.forEach(({ startsWord, pos }, i) => {
    if (startsWord) words.push({ from: i, to: i + 1, label: pos })
    else words.at(-1)!.to++
  })
  return words
}

export function namesOf(labels: readonly Labels[]): LabelledRange[] {
  const names: LabelledRange[] = []
  labels.forEach(({ entity }, i) => {
    if (entity.startsWith('B')) names.push({ from: i, to: i + 1, label: entity.slice(2) })
    else if (entity !== 'O') names.at(-1)!.to++
  })
  return names
}

export function spanF1(
  gold: readonly Labels[][],
  found: readonly Labels[][],
  spansOf: (labels: Labels[]) => LabelledRange[],
): number {
  const [wanted, given] = [gold, found].map((sentences) =>
    sentences.flatMap((labels, i) =>
      spansOf(labels).map(({ from, to, label }) => `${i} ${from} ${to} ${label}`),
    ),
  ) as [string[], string[]]
  const right = new Set(wanted)
  const hits = given.filter((span) => right.has(span)).length
  return Math.round((2e4 * hits) / (wanted.length + given.length)) / 100
}
