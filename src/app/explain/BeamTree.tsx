import { hierarchy } from 'd3-hierarchy'
import { useMemo, type ReactNode } from 'react'
import type { BeamNode } from '../../engine/api.ts'
import { Figure } from '../figures/Figure.tsx'
import { Key } from '../figures/Key.tsx'
import { Label } from '../figures/Label.tsx'
import { roomFor } from '../figures/text.ts'
import { useFormat } from '../i18n/format.ts'
import { useReasons } from '../i18n/reasons.ts'
import { branchesAround, type Branch } from './beam.ts'

const WIDTH = 330
const ROW_HEIGHT = 34
const NARROWEST_STEP = 58
const LONGEST_TOKEN = 96
const ELBOW = 12

export function BeamTree({ beam, chosen }: { beam: BeamNode[]; chosen: number }): ReactNode {
  const t = useReasons()
  const format = useFormat()
  const root = useMemo(() => hierarchy(branchesAround(beam, chosen)), [beam, chosen])
  // A hypothesis shares a line with its likeliest ending, so that each line reads as a phrase.
  const leaves = root.leaves()
  const yOf = (node: typeof root): number => (leaves.indexOf(node.leaves()[0]!) + 0.5) * ROW_HEIGHT
  const room = roomFor(
    root.descendants().map(({ data }) => data.token),
    0,
    LONGEST_TOKEN,
  )
  const step = Math.max(NARROWEST_STEP, ELBOW + room + 8, Math.min(90, WIDTH / root.height))
  const bottom = leaves.length * ROW_HEIGHT
  const phrases = leaves.map(
    (leaf) => `${phraseTo(root.path(leaf))} ${format.percent(leaf.data.probability)}`,
  )

  return (
    <Figure
      file="beam"
      label={t.story.beamLabel}
      readout={phrases.join('; ')}
      width={Math.max(WIDTH, step * root.height)}
      height={bottom + 20}
      caption={t.story.beamCaption}
    >
      {root
        .links()
        .sort((a, b) => Number(a.target.data.chosen) - Number(b.target.data.chosen))
        .map(({ source, target }, i) => {
          const [x, from, y] = [source.depth * step, yOf(source), yOf(target)]
          const { token, probability, chosen: onPath } = target.data
          return (
            <g key={i}>
              <path
                className={onPath ? 'branch chosen-branch' : 'branch'}
                d={`M${x} ${from}C${x + ELBOW / 2} ${from} ${x} ${y} ${x + ELBOW} ${y}H${x + step}`}
              />
              <Label
                text={token}
                room={room}
                className={onPath ? 'strong' : undefined}
                x={x + ELBOW}
                y={y - 8}
              />
              <text className="muted small" x={x + ELBOW} y={y + 7}>
                {format.percent(probability)}
              </text>
            </g>
          )
        })}
      <Key
        entries={[
          ['chosen-key', t.story.beamKey.chosen],
          ['bar before', t.story.beamKey.others],
        ]}
        y={bottom + 11}
      />
    </Figure>
  )
}

function phraseTo(path: { data: Branch }[]): string {
  return path
    .map(({ data }) => data.token)
    .join(' ')
    .trim()
}
