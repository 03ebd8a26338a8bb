// The same article under two headlines.

import { useCallback, type ReactNode } from 'react'
import type { Keyphrase } from '../../engine/api.ts'
import { AnalysisFault } from '../analysis/Faults.tsx'
import { engine, optionsOf, type Result } from '../analysis/store.ts'
import { useAnswer } from '../analysis/useAnswer.ts'
import { sameTag, withText } from '../draft/draft.ts'
import { changeDraft, useDraft } from '../draft/store.ts'
import { useFormat } from '../i18n/format.ts'
import { useMessages } from '../i18n/messages.ts'
import { SAMPLES } from '../samples/samples.ts'
import { AttentionShift } from './AttentionShift.tsx'
import { PhraseList } from './PhraseList.tsx'
import { useComparison } from './store.ts'

export function Headlines({ result }: { result: Result }): ReactNode {
  const t = useMessages()
  const format = useFormat()
  const { article } = result
  const language = useDraft((draft) => draft.language)
  const offered = SAMPLES.find((sample) => sample.article.title === article.title)?.otherTitle
  const title = useComparison(({ headline }) => headline) ?? offered ?? ''
  const { value: other, fault } = useAnswer(
    useCallback(
      () => engine.inspect({ ...result.article, title }, optionsOf(language)),
      [result, title, language],
    ),
  )

  const twin = (phrases: Keyphrase[], { text }: Keyphrase): Keyphrase | undefined =>
    phrases.find((phrase) => sameTag(phrase.text, text))

  function change(phrase: Keyphrase): string {
    const before = twin(result.keyphrases, phrase)
    if (!before) return t.headlines.gained
    const points = Math.round(100 * phrase.score) - Math.round(100 * before.score)
    return points === 0 ? '' : `${points > 0 ? '▲' : '▼'} ${format.count(Math.abs(points))}`
  }

  function swap(): void {
    useComparison.setState({ headline: article.title })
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
            <button className="link-button" disabled={!title.trim()} onClick={swap}>
              {t.headlines.use}
            </button>
          </div>
          <textarea
            className="input headline"
            aria-label={t.headlines.other}
            placeholder={t.headlines.placeholder}
            spellCheck={false}
            value={title}
            onChange={({ target }) => useComparison.setState({ headline: target.value })}
          />
          {fault ? (
            <AnalysisFault fault={fault} />
          ) : (
            <PhraseList label={t.headlines.otherTags} phrases={other?.keyphrases} noteOn={change} />
          )}
        </div>
      </div>
      <div className="attention-shift">
        {other && <AttentionShift before={result} after={other} />}
      </div>
    </>
  )
}
