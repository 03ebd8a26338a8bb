// The column of reasons: one phrase's story, the key to the tagger's labels, or the heatmap.

import { useDeferredValue, type ReactNode } from 'react'
import { keyphraseOf } from '../analysis/occurrences.ts'
import { useAnalysis } from '../analysis/store.ts'
import { useFocus } from '../desk/focus.ts'
import { useMessages } from '../i18n/messages.ts'
import { Heatmap } from './Heatmap.tsx'
import { PhraseStory } from './PhraseStory.tsx'
import { WordsKey } from './WordsKey.tsx'
import './explain.css'

export default function Explanation(): ReactNode {
  const t = useMessages()
  const latest = useAnalysis((analysis) => analysis.result)
  const deferred = useDeferredValue(latest) // drawn after the tags, in a task of its own
  const result = latest && deferred
  const lens = useFocus((focus) => focus.lens)
  const explained = useFocus((focus) => focus.explained?.text)
  const phrase = result && explained !== undefined && keyphraseOf(result, explained)

  if (phrase) return <PhraseStory result={result} phrase={phrase} />
  if (result && lens === 'words') return <WordsKey result={result} />
  return (
    <div className="stack">
      <h2 className="kicker">{t.heatmap.heading}</h2>
      {result?.attention ? (
        <>
          <p className="standfirst">{t.heatmap.intro}</p>
          {result.attention.standIn && <p className="callout">{t.heatmap.standIn}</p>}
          <Heatmap result={result} attention={result.attention} />
          <p className="hint">{t.heatmap.next}</p>
        </>
      ) : (
        <p className="standfirst">{result ? t.heatmap.noModel : t.heatmap.waiting}</p>
      )}
    </div>
  )
}
