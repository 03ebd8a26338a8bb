// Title-weighted TextRank at work: its best words as a graph, and what each owes to the three walks.

import type { ReactNode } from 'react'
import type { WordGraph } from '../../engine/api.ts'
import { Bars } from '../figures/Bars.tsx'
import { useFormat } from '../i18n/format.ts'
import { useReasons } from '../i18n/reasons.ts'
import { MOST_WORDS, Ring } from './Ring.tsx'

export function Graph({ graph, standIn }: { graph: WordGraph; standIn?: boolean }): ReactNode {
  const t = useReasons()
  const format = useFormat()
  const words = graph.words.slice(0, MOST_WORDS)
  const rows = words.map(({ text, score, contributions: { cooccurrence, topic, title } }) => ({
    text,
    parts: [cooccurrence, topic, title],
    value: format.weight(score),
  }))
  return (
    <>
      <h2 className="kicker">{t.graph.heading}</h2>
      <p className="standfirst">{t.graph.intro}</p>
      {standIn && <p className="callout">{t.heatmap.standIn}</p>}
      <Ring network={graph} label={t.graph.label} caption={t.graph.caption} />
      <Bars
        file="contributions"
        label={t.graph.partsLabel}
        caption={t.graph.partsCaption}
        legend={t.graph.parts}
        rows={rows}
      />
    </>
  )
}
