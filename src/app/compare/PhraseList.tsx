import type { ReactNode } from 'react'
import type { Keyphrase } from '../../engine/api.ts'
import { useFormat } from '../i18n/format.ts'
import { useMessages } from '../i18n/messages.ts'

interface Props {
  label: string
  /** Undefined while the answer is awaited. */
  phrases?: Keyphrase[]
  noteOn?: (phrase: Keyphrase) => string
}

/** A ranked list to read, not to edit. */
export function PhraseList({ label, phrases, noteOn }: Props): ReactNode {
  const t = useMessages()
  const format = useFormat()
  if (!phrases) return <p className="placeholder">{t.analysis.reading}</p>
  if (phrases.length === 0) return <p className="hint">{t.tags.none}</p>
  return (
    <ol className="phrase-list" aria-label={label}>
      {phrases.map((phrase) => (
        <li key={phrase.text} className={phrase.kind}>
          <span className="phrase">
            {phrase.text}
            {phrase.kind === 'absent' && <small> {t.tags.suggested}</small>}
          </span>
          <b>{noteOn?.(phrase)}</b>
          <span className="hint">{format.percent(phrase.score)}</span>
        </li>
      ))}
    </ol>
  )
}
