// The sentence behind one word of the headline.

import type { ReactNode } from 'react'
import type { Span, Support } from '../../engine/api.ts'
import { textOf } from '../../text/phrases.ts'
import type { Result } from '../analysis/store.ts'
import { useStrings } from './strings.ts'

interface Props extends Pick<Result, 'article' | 'language'> {
  word: Support
  /** False while the draft is ahead of `article`. */
  canShow: boolean
}

export function Grounds({ word, article, language, canShow }: Props): ReactNode {
  const t = useStrings()
  return (
    <figure className="check-grounds">
      <figcaption className="hint">{(word.found ? t.found : t.closest)(word.text)}</figcaption>
      <blockquote lang={language}>{textOf(article, word.sentence)}</blockquote>
      <button className="link-button" disabled={!canShow} onClick={() => select(word.sentence)}>
        {t.show}
      </button>
    </figure>
  )
}

/** A text box is as tall as its text, so the page scrolls to the line that holds the sentence. */
function select({ field, start, end }: Span): void {
  const box = document.querySelector<HTMLTextAreaElement>(`.field.${field} textarea`)!
  box.focus({ preventScroll: true })
  box.setSelectionRange(start, end)
  const paragraphs = box.parentElement!.querySelectorAll('.backdrop > div')
  const before = box.value.slice(0, start).split('\n')
  const paragraph = paragraphs[before.length - 1]!
  const { top, height } = paragraph.getBoundingClientRect()
  const share = before.at(-1)!.length / paragraph.textContent.length
  scrollBy({ top: top + share * height - innerHeight / 2 })
}
