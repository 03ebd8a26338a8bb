// How it works: the user's own article, followed through the model.

import { useState, type ReactNode } from 'react'
import type { Result } from '../analysis/store.ts'
import type { Attended } from '../analysis/useAttended.ts'
import { WithAttention } from '../analysis/WithAttention.tsx'
import { PhraseList } from '../compare/PhraseList.tsx'
import { Choice } from '../controls/Choice.tsx'
import { BeamTree } from '../explain/BeamTree.tsx'
import { DecoderSteps } from '../explain/DecoderSteps.tsx'
import { Heatmap } from '../explain/Heatmap.tsx'
import { useReasons, type Reasons } from '../i18n/reasons.ts'
import { Section } from '../shell/Section.tsx'
import { Encoder } from './Encoder.tsx'
import { Features } from './Features.tsx'
import '../compare/compare.css'
import '../explain/explain.css'
import './tour.css'

const PHRASES_OFFERED = 8

export default function Tour(): ReactNode {
  const t = useReasons()
  return (
    <div className="page">
      <Section heading={t.tour.heading} intro={t.tour.intro}>
        <WithAttention>{(result) => <Stages result={result} />}</WithAttention>
      </Section>
    </div>
  )
}

function Stages({ result }: { result: Attended }): ReactNode {
  const t = useReasons()
  const { attention } = result
  return (
    <ol className="stages">
      <Stage name="features">
        <Features tokens={result.tokens.slice(0, attention.titleLength)} />
      </Stage>
      <Stage name="encoder">
        <Encoder tokens={result.tokens} titleLength={attention.titleLength} />
      </Stage>
      <Stage name="attention">
        <Heatmap result={result} attention={attention} />
      </Stage>
      <Stage name="decoder">
        <Decoder result={result} />
      </Stage>
      <Stage name="ranking">
        <PhraseList label={t.desk.tags} phrases={result.keyphrases.slice(0, result.recommended)} />
      </Stage>
    </ol>
  )
}

function Stage({
  name,
  children,
}: {
  name: keyof Reasons['tour']['stages']
  children: ReactNode
}): ReactNode {
  const { heading, text, term } = useReasons().tour.stages[name]
  return (
    <li>
      <div className="stage-text">
        <h3>{heading}</h3>
        <p>{text}</p>
        <p className="hint">{term}</p>
      </div>
      <div className="stack">{children}</div>
    </li>
  )
}

function Decoder({ result }: { result: Result }): ReactNode {
  const t = useReasons()
  const [chosen, setChosen] = useState<string>()
  const written = result.keyphrases
    .flatMap((phrase, i) => {
      const { trace } = result.origins[i]!
      return trace ? { ...phrase, trace } : []
    })
    .slice(0, PHRASES_OFFERED)
  const phrase = written.find(({ text }) => text === chosen) ?? written[0]
  if (!phrase) return <p className="hint">{t.tags.none}</p>
  return (
    <div className={`stack ${phrase.kind}`}>
      <Choice
        label={t.tour.phrase}
        look="chips"
        options={written.map(({ text }) => [text, text])}
        value={phrase.text}
        onChange={setChosen}
      />
      <DecoderSteps steps={phrase.trace.steps} />
      <BeamTree beam={result.beam} chosen={phrase.trace.node} />
    </div>
  )
}
