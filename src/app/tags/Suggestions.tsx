// The engine's phrases of one kind, each to accept, reject or have explained.

import type { CSSProperties, KeyboardEvent, ReactNode } from 'react'
import type { Keyphrase } from '../../engine/api.ts'
import { underRules } from '../../engine/profile.ts'
import { RemoveButton } from '../controls/RemoveButton.tsx'
import { useTabStop } from '../controls/useTabStop.ts'
import { standsFor, withoutTag, withRejected, withSuggested } from '../draft/draft.ts'
import { useFormat } from '../i18n/format.ts'
import { useMessages } from '../i18n/messages.ts'
import { KnownMark } from '../profile/KnownMark.tsx'
import { usePanel } from './panel.ts'

interface Props {
  kind: Keyphrase['kind']
  phrases: Keyphrase[]
  /** The default list, of both kinds. Any other phrase is a runner-up. */
  best: Keyphrase[]
  whyNone?: string
}

export function Suggestions({ kind, phrases, best, whyNone }: Props): ReactNode {
  const t = useMessages()
  const { analysis, changeDraft } = usePanel()
  const strong = phrases.filter((phrase) => best.includes(phrase))
  const list = useTabStop<HTMLUListElement>()
  return (
    <div className={`suggestions ${kind}`}>
      <div className="tags-heading">
        <h2 className="kicker">{t.tags.headings[kind]}</h2>
        {strong.length > 1 && (
          <button
            className="link-button"
            onClick={() =>
              changeDraft((draft) => withSuggested(draft, strong, analysis.result?.language))
            }
          >
            {t.tags.acceptBest}
          </button>
        )}
      </div>
      <ul ref={list} aria-label={t.tags.lists[kind]} aria-busy={analysis.busy}>
        {phrases.map((phrase) => (
          <Suggestion key={phrase.text} phrase={phrase} isRunnerUp={!strong.includes(phrase)} />
        ))}
      </ul>
      <p className="hint keys">{t.tags.keys}</p>
      {analysis.result && phrases.length === 0 && <p className="hint">{whyNone ?? t.tags.none}</p>}
    </div>
  )
}

function Suggestion({ phrase, isRunnerUp }: { phrase: Keyphrase; isRunnerUp: boolean }): ReactNode {
  const t = useMessages()
  const format = useFormat()
  const { text, type, score, known } = phrase
  const { analysis, accepted: acceptedTags, rules, changeDraft, links } = usePanel()
  const language = analysis.result?.language
  const own = acceptedTags.find(
    (tag) => standsFor(tag, text, language) || underRules([tag], rules, language)[0]?.text === text,
  )
  const accepted = own !== undefined
  const explained = links?.explained === text

  function toggle(): void {
    changeDraft((draft) =>
      own ? withoutTag(draft, own.text) : withSuggested(draft, [phrase], language),
    )
  }

  function reject(from: Element): void {
    links?.stopPointing()
    if (!focusNeighbour(from, 1)) focusNeighbour(from, -1)
    changeDraft((draft) => withRejected(draft, text, language))
  }

  function explain(): void {
    links?.revealPointed()
    links?.explain(explained ? undefined : text)
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key, currentTarget } = event
    if (key === 'ArrowDown' || key === 'ArrowUp')
      focusNeighbour(currentTarget, key === 'ArrowUp' ? -1 : 1)
    else if (key === 'ArrowLeft' || key === 'ArrowRight')
      focusBeside(currentTarget, key === 'ArrowLeft' ? -1 : 1)
    else if (key === 'Delete' || key === 'Backspace') reject(currentTarget)
    else return
    event.preventDefault()
  }

  const control = { ...links?.pointsAt(text), onKeyDown }
  return (
    <li className={isRunnerUp ? 'runner-up' : undefined} data-explained={explained}>
      <input
        type="checkbox"
        aria-label={t.tags.accept(text)}
        checked={accepted}
        onChange={toggle}
        {...control}
      />
      <button
        className="phrase"
        title={links && t.tags.whyHint}
        aria-pressed={links ? explained : accepted}
        onClick={links ? explain : toggle}
        {...control}
      >
        <span lang={language}>{text}</span>
        <KnownMark known={known} />
        {type !== 'topic' && <small> {t.tags.types[type]}</small>}
        {isRunnerUp && <i className="unseen"> {t.tags.runnerUp}</i>}
      </button>
      <span className="score" style={{ '--score': score } as CSSProperties}>
        {format.percent(score)}
      </span>
      <RemoveButton
        label={t.tags.reject(text)}
        onClick={({ currentTarget }) => reject(currentTarget)}
        {...control}
      />
    </li>
  )
}

/** Moves to the next or previous phrase's checkbox, through both lists. False at either end. */
function focusNeighbour(from: Element, step: 1 | -1): boolean {
  const rows = [...from.closest('.offers')!.querySelectorAll('.suggestions li')]
  const neighbour = rows[rows.indexOf(from.closest('li')!) + step]?.querySelector('input')
  neighbour?.focus()
  return Boolean(neighbour)
}

function focusBeside(from: Element, step: 1 | -1): void {
  const controls: Element[] = [...from.closest('li')!.querySelectorAll('input, button')]
  ;(controls[controls.indexOf(from) + step] as HTMLElement | undefined)?.focus()
}
