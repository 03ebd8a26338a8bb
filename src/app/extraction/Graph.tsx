// Title-weighted TextRank at work: its best words as a graph, and what each owes to the three walks.

import type { ReactNode } from 'react'
import type { WordGraph } from '../../engine/api.ts'
import { hoversOver, useFocus } from '../desk/focus.ts'
import { Bars, clipLabel } from '../figures/Bars.tsx'
import { Figure } from '../figures/Figure.tsx'
import { useFormat } from '../i18n/format.ts'
import { useMessages } from '../i18n/messages.ts'

const MOST_WORDS = 16
const WIDTH = 330
const ROW_HEIGHT = 26
const RING_RADIUS = 72
const LARGEST_DOT = 8

export function Graph({ graph, standIn }: { graph: WordGraph; standIn?: boolean }): ReactNode {
  const t = useMessages()
  const format = useFormat()
  const words = graph.words.slice(0, MOST_WORDS)
  const edges = graph.edges.filter((edge) => edge.every((word) => word < words.length))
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
      <Ring words={words} edges={edges} />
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

/** The words stand on the two sides of a ring, a row apart, so that no two labels can collide. */
function Ring({ words, edges }: WordGraph): ReactNode {
  const t = useMessages()
  const pointed = useFocus((focus) => focus.pointedTag)
  const rows = Math.ceil(words.length / 2)
  const height = rows * ROW_HEIGHT
  const places = words.map((_, i) => {
    const side = i % 2 === 0 ? -1 : 1
    const y = (Math.floor(i / 2) + 0.5) * ROW_HEIGHT
    const x = WIDTH / 2 + side * RING_RADIUS * Math.sqrt(1 - ((2 * y) / height - 1) ** 2)
    return { x, y, side }
  })
  return (
    <Figure
      file="word-graph"
      label={t.graph.label}
      width={WIDTH}
      height={height}
      caption={t.graph.caption}
    >
      {edges.map((edge) => {
        const [from, to] = [places[edge[0]]!, places[edge[1]]!]
        const isPointed = edge.some((word) => words[word]!.text === pointed)
        return (
          <path
            key={edge.join()}
            className={isPointed ? 'outline' : 'branch faint'}
            d={`M${from.x} ${from.y}Q${WIDTH / 2} ${(from.y + to.y) / 2} ${to.x} ${to.y}`}
          />
        )
      })}
      {words.map(({ text, score }, i) => {
        const { x, y, side } = places[i]!
        return (
          <g key={i} transform={`translate(${x} ${y})`} {...hoversOver(text)}>
            <circle className="copied" r={LARGEST_DOT * Math.sqrt(score / words[0]!.score)} />
            <text className={side < 0 ? 'end' : undefined} x={side * (LARGEST_DOT + 3)}>
              {clipLabel(text)}
            </text>
          </g>
        )
      })}
    </Figure>
  )
}
