// Why one phrase was offered: where it came from and, if the generator wrote it, how.

import { X } from 'lucide-react'
import { useEffect, useRef, type ReactNode } from 'react'
import type { Keyphrase } from '../../engine/api.ts'
import type { Result } from '../analysis/store.ts'
import { IconButton } from '../controls/IconButton.tsx'
import { setFocus } from '../desk/focus.ts'
import { useFormat } from '../i18n/format.ts'
import { useReasons } from '../i18n/reasons.ts'
import { BeamTree } from './BeamTree.tsx'
import { DecoderSteps } from './DecoderSteps.tsx'
import { StepChoice } from './StepChoice.tsx'

export function PhraseStory({ result, phrase }: { result: Result; phrase: Keyphrase }): ReactNode {
  const t = useReasons()
  const format = useFormat()
  const { sources, trace } = result.origins[result.keyphrases.indexOf(phrase)]!
  const heading = useRef<HTMLHeadingElement>(null)
  // On a narrow screen the story opens out of sight.
  useEffect(() => {
    heading.current?.scrollIntoView({ block: 'nearest' })
  }, [phrase.text])

  return (
    <div className={`stack story ${phrase.kind}`}>
      <div className="tags-heading">
        <h2 className="kicker">{t.story.heading}</h2>
        <IconButton icon={X} label={t.story.close} onClick={close} />
      </div>
      <h3 ref={heading} className="story-phrase" lang={result.language}>
        <span>{phrase.text}</span>
      </h3>
      <p className="standfirst">
        {phrase.kind === 'present' ? t.story.present(phrase.spans.length) : t.story.absent}{' '}
        {sources.map((source) => t.story.sources[source]).join(' ')}{' '}
        {t.story.score(format.percent(phrase.score))}
      </p>
      {trace && (
        <>
          <h4 className="subheading">{t.story.steps}</h4>
          <DecoderSteps steps={trace.steps} />
          <StepChoice result={result} steps={trace.steps} />
          <h4 className="subheading">{t.story.beam}</h4>
          <BeamTree beam={result.beam} chosen={trace.node} />
        </>
      )}
    </div>
  )
}

/** Hands the keyboard's focus back to the phrase that opened the story. */
function close(): void {
  document
    .querySelector<HTMLElement>('.phrase[aria-pressed="true"]')
    ?.focus({ preventScroll: true })
  setFocus({ explained: undefined })
}
