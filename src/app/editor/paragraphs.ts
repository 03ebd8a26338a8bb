// Cuts a field's text into paragraphs, and those into runs that are each under one mark or none.

import type { Mark } from './marks.ts'

export type Run = { text: string } & Partial<Pick<Mark, 'kind' | 'strength' | 'label'>>

export interface Paragraph {
  /** Made from the text, so that an edit above a paragraph leaves it alone. */
  key: string
  runs: Run[]
}

/** Where marks overlap, the one earlier in the list shows. */
export function paragraphsOf(text: string, marks: readonly Mark[]): Paragraph[] {
  const owners = new Int32Array(text.length).fill(-1)
  for (let i = marks.length - 1; i >= 0; i--) owners.fill(i, marks[i]!.start, marks[i]!.end)

  const repeats = new Map<string, number>()
  let offset = 0
  return text.split('\n').map((line) => {
    const runs: Run[] = []
    for (let from = 0, to = 1; to <= line.length; to++) {
      const owner = owners[offset + from]!
      if (to < line.length && owners[offset + to] === owner) continue
      const mark = owner < 0 ? undefined : marks[owner]
      runs.push({
        text: line.slice(from, to),
        kind: mark?.kind,
        strength: mark?.strength,
        label: mark?.label,
      })
      from = to
    }
    offset += line.length + 1
    const repeat = repeats.get(line) ?? 0
    repeats.set(line, repeat + 1)
    return { key: `${repeat} ${line}`, runs }
  })
}
