// The same article under two headlines.

import { useCallback, type ReactNode } from 'react'
import type { Keyphrase } from '../../engine/api.ts'
import { AnalysisFault } from '../analysis/Faults.tsx'
import { engine, optionsOf, type Result } from '../analysis/store.ts'
import { useAnswer } from '../analysis/useAnswer.ts'
import { useModelMethod, useModelResult } from '../analysis/useAttended.ts'
import { isBlank, sameTag, withText } from '../draft/draft.ts'
import { changeDraft, useDraft } from '../draft/store.ts'
import { useFormat } from '../i18n/format.ts'
import { useMessages } from '../i18n/messages.ts'
import { otherTitleFor } from '../samples/samples.ts'
import { AttentionShift } from './AttentionShift.tsx'
import { PhraseList } from './PhraseList.tsx'
import { compareWith, useComparison } from './store.ts'

export function Headlines({ result }: { result: Result }): ReactNode {
  const t = useMessages()
  const { value, fault } = useModelResult(result)
  if (fault) return <AnalysisFault fault={fault} />
  return value ? <Pair result={value} /> : <p className="placeholder">{t.analysis.reading}</p>
}

function Pair({ result }: { result: Result }): ReactNode {
  const t = useMessages()
  const format = useFormat()
  const { article } = result
  const language = useDraft((draft) => draft.language)
  const method = useModelMethod()
  const title = useComparison().headline ?? otherTitleFor(article) ?? ''
  const isEmpty = isBlank({ title })
  const { value: other, fault } = useAnswer(
    useCallback(async () => {
      if (isEmpty) return undefined
      const retitled = { ...result.article, title }
      const inspection = await engine.inspect(retitled, { ...optionsOf(language), method })
      return { ...inspection, article: retitled }
    }, [result, title, isEmpty, language, method]),
  )

  const twin = (phrases: Keyphrase[], { text }: Keyphrase): Keyphrase | undefined =>
    phrases.find((phrase) => sameTag(phrase.text, text, result.language))

  function change(phrase: Keyphrase): string {
    const before = twin(result.keyphrases, phrase)
    if (!before) return t.headlines.gained
    const points = Math.round(100 * phrase.score) - Math.round(100 * before.score)
    return points === 0 ? '' : `${points > 0 ? '▲' : '▼'} ${format.count(Math.abs(points))}`
  }

  function swap(): void {
    compareWith({ headline: article.title })
    changeDraft((draft) => withText(draft, 'title', title))
  }

  return (
    <>
      <div className="headline-pair">
        <div className="headline-side">
          <h3 className="kicker">{t.headlines.current}</h3>
          <p className="headline" lang={result.language}>
            {article.title || t.headlines.untitled}
          </p>
          <PhraseList
            label={t.headlines.currentTags}
            phrases={result.keyphrases}
            noteOn={(phrase) => (other && !twin(other.keyphrases, phrase) ? t.headlines.lost : '')}
          />
        </div>
        <div className="headline-side">
          <div className="tags-heading">
            <h3 className="kicker">{t.headlines.other}</h3>
            <button className="link-button" disabled={isEmpty} onClick={swap}>
              {t.headlines.use}
            </button>
          </div>
          <textarea
            className="input headline"
            aria-label={t.headlines.other}
            placeholder={t.headlines.placeholder}
            spellCheck={false}
            value={title}
            onChange={({ target }) => compareWith({ headline: target.value })}
          />
          {fault ? (
            <AnalysisFault fault={fault} />
          ) : isEmpty ? (
            <p className="hint">{t.headlines.empty}</p>
          ) : (
            <PhraseList label={t.headlines.otherTags} phrases={other?.keyphrases} noteOn={change} />
          )}
        </div>
      </div>
      {!isEmpty && (
        <div className="attention-shift">
          {other && <AttentionShift before={result} after={other} />}
        </div>
      )}
    </>
  )
}
