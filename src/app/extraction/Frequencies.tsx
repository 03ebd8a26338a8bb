// TF-IDF at work: each word's count, times its rarity.

import type { ReactNode } from 'react'
import type { WordFrequency } from '../../engine/api.ts'
import { Bars } from '../figures/Bars.tsx'
import { useFormat } from '../i18n/format.ts'
import { useReasons } from '../i18n/reasons.ts'

const MOST_WORDS = 22

interface Props {
  words: WordFrequency[]
  /** True when no model tells how rare a word is. */
  estimated: boolean
}

export function Frequencies({ words, estimated }: Props): ReactNode {
  const t = useReasons().frequencies
  const format = useFormat()
  const rows = words.slice(0, MOST_WORDS).map(({ text, score, count, rarity }) => ({
    text,
    parts: [score],
    value: `${format.count(count)} × ${format.weight(rarity)}`,
  }))
  return (
    <>
      <h2 className="kicker">{t.heading}</h2>
      <p className="standfirst">{t.intro}</p>
      {estimated && <p className="callout">{t.estimated}</p>}
      <Bars file="tf-idf" label={t.label} caption={t.caption} rows={rows} />
    </>
  )
}
