// The words for a grid's rows and columns, in the writer's own spelling.

import { spanOf, textOf, type Range } from '../../text/phrases.ts'
import type { Result } from '../analysis/store.ts'
import type { Grid } from './grid.ts'
import { holds, type Outline } from './outline.ts'

export interface Labels {
  title: string
  columns: string[]
  /** A sentence has its number. A passage has two, and the sentence with its most picked token. */
  rows: { text: string; number?: string }[]
  spell: (range: Range) => string
}

export function labelsOf(
  { article, tokens }: Result,
  { sentences, titleLength }: Outline,
  grid: Grid,
): Labels {
  const spell = (range: Range): string => textOf(article, spanOf(tokens, range))
  const sentenceAt = (token: number): number => sentences.findIndex((each) => holds(each, token))
  const rows = grid.rows.map((row) => {
    if (grid.level === 'words' || grid.level === 'tokens') return { text: spell(row) }
    const numbers = new Set([row.from, row.to - 1].map((token) => sentenceAt(token) + 1))
    return { text: spell(sentences[sentenceAt(row.best)]!), number: [...numbers].join('–') }
  })
  const title = spell({ from: 0, to: titleLength })
  return { title, columns: grid.columns.map(spell), rows, spell }
}
