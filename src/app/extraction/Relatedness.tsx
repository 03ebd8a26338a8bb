// How related each word is to the title: what a method without attention has in its place.

import type { ReactNode } from 'react'
import type { TitleRelatedness } from '../../engine/api.ts'
import { Bars } from '../figures/Bars.tsx'
import { useFormat } from '../i18n/format.ts'
import { useReasons } from '../i18n/reasons.ts'

const MOST_WORDS = 22

export function Relatedness({ title }: { title: TitleRelatedness }): ReactNode {
  const t = useReasons()
  const format = useFormat()
  const rows = title.words
    .toSorted((a, b) => b.relatedness - a.relatedness)
    .slice(0, MOST_WORDS)
    .map(({ text, relatedness }) => ({
      text,
      parts: [relatedness],
      value: format.percent(relatedness),
    }))
  return (
    <>
      <h2 className="kicker">{t.heatmap.heading}</h2>
      <p className="standfirst">{t.relatedness.intro}</p>
      {title.standIn && <p className="callout">{t.heatmap.standIn}</p>}
      <Bars
        file="title-relatedness"
        label={t.relatedness.label}
        caption={t.relatedness.caption}
        rows={rows}
        full={1}
      />
    </>
  )
}
