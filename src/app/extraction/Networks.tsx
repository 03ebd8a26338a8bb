// TextRank and GKSeL at work. Each walks a graph of words: one of neighbours, one of like words.

import type { ReactNode } from 'react'
import type { NeighbourWord, NominatedWord, WordNetwork } from '../../engine/api.ts'
import { Bars } from '../figures/Bars.tsx'
import { useFormat } from '../i18n/format.ts'
import { useReasons } from '../i18n/reasons.ts'
import { MOST_WORDS, Ring } from './Ring.tsx'

export function Neighbours({ network }: { network: WordNetwork<NeighbourWord> }): ReactNode {
  const { neighbours: t, graph } = useReasons()
  const format = useFormat()
  const rows = network.words.slice(0, MOST_WORDS).map(({ text, score, neighbours }) => ({
    text,
    parts: [score],
    value: format.count(neighbours),
  }))
  return (
    <>
      <h2 className="kicker">{t.heading}</h2>
      <p className="standfirst">{t.intro}</p>
      <Ring network={network} label={graph.label} caption={graph.caption} />
      <Bars file="textrank" label={t.label} caption={t.caption} rows={rows} />
    </>
  )
}

export function Likeness({ network }: { network: WordNetwork<NominatedWord> }): ReactNode {
  const { likeness: t, methods } = useReasons()
  const format = useFormat()
  const rows = network.words.slice(0, MOST_WORDS).map(({ text, score, lists }) => {
    const source = lists.length > 1 ? 'both' : lists[0]
    const parts = ['ksel', 'tfidf', 'both'].map((part) => (part === source ? score : 0))
    return { text, parts, value: format.weight(score) }
  })
  const legend = [methods.list.ksel.name, methods.list.tfidf.name, t.both]
  return (
    <>
      <h2 className="kicker">{t.heading}</h2>
      <p className="standfirst">{t.intro}</p>
      <Ring network={network} label={t.graphLabel} caption={t.graphCaption} />
      <Bars file="gksel" label={t.label} caption={t.caption} legend={legend} rows={rows} />
    </>
  )
}
