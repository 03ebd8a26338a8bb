// Every method on the same article, scored against the tags that were really published.

import { useCallback, type ReactNode } from 'react'
import { METHODS, type Method } from '../../engine/api.ts'
import { matchKey, overlap } from '../../evaluation/scores.ts'
import { splitTags } from '../../formats/tag-list.ts'
import { fold, withoutAccents } from '../../text/fold.ts'
import { AnalysisFault } from '../analysis/Faults.tsx'
import { engine, optionsOf, type Result } from '../analysis/store.ts'
import { useAnswer } from '../analysis/useAnswer.ts'
import { useDraft } from '../draft/store.ts'
import { useFormat } from '../i18n/format.ts'
import { useMessages } from '../i18n/messages.ts'
import { PhraseList } from './PhraseList.tsx'
import { compareWith, useComparison } from './store.ts'

const MEASURES = ['precision', 'recall', 'f1'] as const
const CLOSING_STOP = /(?<![.\p{Lu}])[.。]\s*$/u

export function Methods({ result }: { result: Result }): ReactNode {
  const t = useMessages()
  const typed = useComparison().published ?? ''
  const published = splitTags(typed.replace(CLOSING_STOP, ''))
  return (
    <>
      <label className="published">
        <span className="kicker">{t.methods.published}</span>
        <textarea
          className="input"
          rows={2}
          placeholder={t.methods.publishedHint}
          spellCheck={false}
          value={typed}
          onChange={({ target }) => compareWith({ published: target.value })}
        />
      </label>
      {published.length > 0 && (
        <ul className="published-tags" aria-label={t.methods.readAs}>
          {published.map((tag) => (
            <li key={tag}>{tag}</li>
          ))}
        </ul>
      )}
      <div className="methods">
        {METHODS.map((method) => (
          <MethodColumn key={method} result={result} method={method} published={published} />
        ))}
      </div>
    </>
  )
}

interface ColumnProps {
  result: Result
  method: Method
  published: string[]
}

function MethodColumn({ result, method, published }: ColumnProps): ReactNode {
  const t = useMessages()
  const format = useFormat()
  const language = useDraft((draft) => draft.language)
  const { value, fault } = useAnswer(
    useCallback(
      () => engine.analyze(result.article, { ...optionsOf(language), method, top: undefined }),
      [result, language, method],
    ),
  )
  const phrases = value?.keyphrases.map(({ text }) => text)
  const tags = published.map((tag) => phrases?.find((phrase) => isRunTogether(tag, phrase)) ?? tag)
  const hits = new Set(tags.map(matchKey))
  const scores = phrases && overlap(phrases, tags)
  const { name, about } = t.methods.list[method]

  return (
    <section className="method" aria-label={name}>
      <div>
        <h3>{name}</h3>
        <p className="hint">{about}</p>
      </div>
      <dl className="measures">
        {scores &&
          MEASURES.map((measure) => (
            <div key={measure}>
              <dt className="hint">{t.methods[measure]}</dt>
              <dd>{format.percent(scores[measure])}</dd>
            </div>
          ))}
      </dl>
      <div className="stack">
        {fault ? (
          <AnalysisFault fault={fault} />
        ) : (
          <PhraseList
            label={name}
            phrases={value?.keyphrases}
            noteOn={({ text }) => (hits.has(matchKey(text)) ? t.methods.hit : '')}
          />
        )}
        {value?.notice && <p className="hint">{t.analysis.notices[value.notice]}</p>}
      </div>
    </section>
  )
}

/** A hashtag has lost its spaces, and often its accents. */
function isRunTogether(hashtag: string, phrase: string): boolean {
  const words = fold(phrase).replace(/[\s'.-]/g, '')
  return [words, withoutAccents(words)].includes(fold(hashtag).replace(/^#|#$|_/g, ''))
}
