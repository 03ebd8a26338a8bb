// A method's best words as a graph.

import type { ReactNode } from 'react'
import type { WordNetwork } from '../../engine/api.ts'
import { hoversOver, useFocus } from '../desk/focus.ts'
import { Figure } from '../figures/Figure.tsx'
import { Label } from '../figures/Label.tsx'

export const MOST_WORDS = 16
const WIDTH = 330
const ROW_HEIGHT = 26
const RING_RADIUS = 66
const LARGEST_DOT = 8

interface Props {
  network: WordNetwork
  label: string
  caption: string
}

/** The words stand on the two sides of a ring, a row apart, so that no two labels can collide. */
export function Ring({ network, label, caption }: Props): ReactNode {
  const words = network.words.slice(0, MOST_WORDS)
  const edges = network.edges.filter((edge) => edge.every((word) => word < words.length))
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
    <Figure file="word-graph" label={label} width={WIDTH} height={height} caption={caption}>
      {edges.map((edge) => {
        const [from, to] = [places[edge[0]]!, places[edge[1]]!]
        const isPointed = edge.some((word) => words[word]!.text === pointed)
        return (
          <path
            key={edge.join()}
            className={isPointed ? 'branch faint pointed' : 'branch faint'}
            d={`M${from.x} ${from.y}Q${WIDTH / 2} ${(from.y + to.y) / 2} ${to.x} ${to.y}`}
          />
        )
      })}
      {words.map(({ text, score }, i) => {
        const { x, y, side } = places[i]!
        return (
          <g key={i} transform={`translate(${x} ${y})`} {...hoversOver(text)}>
            <circle className="copied" r={LARGEST_DOT * Math.sqrt(score / words[0]!.score)} />
            <Label
              text={text}
              room={WIDTH / 2 - Math.abs(x - WIDTH / 2) - LARGEST_DOT - 3}
              className={side < 0 ? 'end' : undefined}
              x={side * (LARGEST_DOT + 3)}
            />
          </g>
        )
      })}
    </Figure>
  )
}
