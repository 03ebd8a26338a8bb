// The column of reasons: one phrase's story, the key to the tagger's labels, the method's own view
// or, where the language has a summariser, the story of its headline.

import { Maximize2 } from 'lucide-react'
import { useDeferredValue, type ReactNode } from 'react'
import { hasPart } from '../../engine/parts.ts'
import { keyphraseOf } from '../analysis/occurrences.ts'
import { useAnalysis, type Result } from '../analysis/store.ts'
import { Choice } from '../controls/Choice.tsx'
import { setFocus, useFocus, VIEWS } from '../desk/focus.ts'
import { Clusters } from '../extraction/Clusters.tsx'
import { Graph } from '../extraction/Graph.tsx'
import { Frequencies } from '../extraction/Frequencies.tsx'
import { Likeness, Neighbours } from '../extraction/Networks.tsx'
import { HeadlineStory } from '../headline/HeadlineStory.tsx'
import { useReasons } from '../i18n/reasons.ts'
import { Heatmap } from './Heatmap.tsx'
import { PhraseStory } from './PhraseStory.tsx'
import { WordsKey } from './WordsKey.tsx'
import './explain.css'

export default function Explanation(): ReactNode {
  const t = useReasons()
  const latest = useAnalysis((analysis) => analysis.result)
  const deferred = useDeferredValue(latest) // drawn after the tags, in a task of its own
  const result = latest && deferred
  const lens = useFocus((focus) => focus.lens)
  const view = useFocus((focus) => focus.view)
  const explained = useFocus((focus) => focus.explained?.text)
  const phrase = result && explained !== undefined && keyphraseOf(result, explained)

  if (phrase) return <PhraseStory result={result} phrase={phrase} />
  if (result && lens === 'words') return <WordsKey result={result} />
  const hasHeadline = result && hasPart(result.language, 'summarizer')
  return (
    <div className="stack reasons">
      {hasHeadline && (
        <Choice
          label={t.views.label}
          look="tabs"
          options={VIEWS.map((name) => [name, t.views[name]])}
          value={view}
          onChange={(name) => setFocus({ view: name })}
        />
      )}
      {hasHeadline && view === 'headline' ? (
        <HeadlineStory result={result} />
      ) : (
        <MethodView result={result} />
      )}
    </div>
  )
}

function MethodView({ result }: { result?: Result }): ReactNode {
  const t = useReasons()
  const { attention, graph, title, clusters, sentences = [] } = result ?? {}
  if (result?.frequencies?.length)
    return <Frequencies words={result.frequencies} estimated={Boolean(result.notice)} />
  if (result?.neighbours?.words.length) return <Neighbours network={result.neighbours} />
  if (result?.likeness?.words.length) return <Likeness network={result.likeness} />
  if (graph?.words.length) return <Graph graph={graph} standIn={title?.standIn} />
  if (result && clusters?.length) {
    return <Clusters result={result} clusters={clusters} sentences={sentences} />
  }
  return (
    <>
      <h2 className="kicker">{t.heatmap.heading}</h2>
      {result && attention ? (
        <>
          <p className="standfirst">{t.heatmap.intro}</p>
          {attention.standIn && <p className="callout">{t.heatmap.standIn}</p>}
          <a className="button whole-story" href="#attention">
            <Maximize2 aria-hidden />
            {t.attention.open}
          </a>
          <Heatmap result={result} attention={attention} />
          <p className="hint">{t.heatmap.next}</p>
        </>
      ) : (
        <p className="standfirst">{result ? t.heatmap.noModel : t.heatmap.waiting}</p>
      )}
    </>
  )
}
