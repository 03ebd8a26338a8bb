// Picks the decoder's step that is painted on the article, and gives that step in words and numbers.

import type { ReactNode } from 'react'
import type { DecoderStep } from '../../engine/api.ts'
import type { Result } from '../analysis/store.ts'
import { weightByWord } from '../analysis/weights.ts'
import { Choice } from '../controls/Choice.tsx'
import { setFocus, useFocus } from '../desk/focus.ts'
import { useFormat } from '../i18n/format.ts'
import { useReasons } from '../i18n/reasons.ts'

const WORDS_SHOWN = 4

export function StepChoice({ result, steps }: { result: Result; steps: DecoderStep[] }): ReactNode {
  const t = useReasons()
  const format = useFormat()
  const explained = useFocus((focus) => focus.explained)
  const step = explained && steps[explained.step]
  if (!step) return null

  const drawnOn = weightByWord(result.article, result.tokens, step.attention).slice(0, WORDS_SHOWN)
  const readings = [
    [t.steps.probability, format.weight(step.probability)],
    [t.steps.copyGate, format.weight(step.copyGate)],
    [t.steps.copiedShare, format.percent(step.copiedShare)],
  ]
  return (
    <>
      <Choice
        label={t.steps.choose}
        look="chips"
        options={steps.map(({ token }, i) => [i, token || t.steps.end])}
        value={explained.step}
        onChange={(chosen) => setFocus({ explained: { ...explained, step: chosen } })}
      />
      <p>
        {step.token
          ? t.steps.verdicts[step.copiedShare > 0.5 ? 'copied' : 'generated'](step.token)
          : t.steps.ended}{' '}
        {t.steps.drewOn(
          drawnOn.map(({ text, weight }) => `“${text}” ${format.percent(weight)}`).join(', '),
        )}
      </p>
      <dl className="readings">
        {readings.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </>
  )
}
