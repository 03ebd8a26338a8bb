import type { ReactNode } from 'react'
import type { TaggedToken } from '../../engine/api.ts'
import { wordClassOf } from '../explain/word-classes.ts'
import { useReasons } from '../i18n/reasons.ts'

const TOKENS_SHOWN = 10

export function Features({ tokens }: { tokens: TaggedToken[] }): ReactNode {
  const t = useReasons()
  const name = (tag: string): string => t.words.classes[wordClassOf(tag)]
  return (
    <table className="features">
      <thead>
        <tr>
          {t.tour.featureNames.map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {tokens.slice(0, TOKENS_SHOWN).map(({ text, startsWord, pos, entity }, i) => (
          <tr key={i}>
            <th scope="row">{text}</th>
            <td>{startsWord ? t.tour.startsWord : t.tour.continuesWord}</td>
            <td>{name(pos)}</td>
            <td>{entity === 'O' ? '–' : name(entity.slice(2))}</td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}
