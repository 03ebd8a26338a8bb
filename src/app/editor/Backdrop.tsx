// An invisible copy of a field's text, laid out exactly under its text box, that carries the marks.
// The text box itself stays plain, so input methods, the caret and undo are all the browser's own.

import {
  memo,
  useEffect,
  useRef,
  useState,
  type CSSProperties,
  type ReactNode,
  type RefObject,
} from 'react'
import { shallow } from 'zustand/shallow'
import type { Stretch } from '../draft/edits.ts'
import type { Mark } from './marks.ts'
import { paragraphsOf, type Run } from './paragraphs.ts'

/** Marks are drawn at least this many characters beyond the screen's edges. */
const MARGIN = 600

export function Backdrop({ text, marks }: { text: string; marks: readonly Mark[] }): ReactNode {
  const element = useRef<HTMLDivElement>(null)
  const near = useNearScreen(element, text)
  const drawn = marks.filter(
    ({ kind, start, end }) => kind === 'pointed' || (end > near.start && start < near.end),
  )
  return (
    <div ref={element} className="backdrop" aria-hidden>
      {paragraphsOf(text, drawn).map(({ key, runs }) => (
        <Paragraph key={key} runs={runs} />
      ))}
    </div>
  )
}

const Paragraph = memo(
  function Paragraph({ runs }: { runs: Run[] }): ReactNode {
    return (
      <div>
        {runs.map(({ text, kind, strength, label }, i) =>
          kind ? (
            <mark
              key={i}
              className={kind}
              data-label={label}
              style={{ '--strength': strength } as CSSProperties}
            >
              {text}
            </mark>
          ) : (
            text
          ),
        )}
      </div>
    )
  },
  (a, b) => a.runs.length === b.runs.length && a.runs.every((run, i) => shallow(run, b.runs[i])),
)

/** The stretch of the text that is on or near the screen. It moves in steps, not at every scroll. */
function useNearScreen(element: RefObject<HTMLElement | null>, text: string): Stretch {
  const [near, setNear] = useState({ start: 0, end: 5 * MARGIN })
  useEffect(() => {
    let frame = 0
    const measure = (): void => {
      const paragraphs = [...element.current!.children]
      const start = (Math.floor(offsetAt(paragraphs, 0) / MARGIN) - 1) * MARGIN
      const end = (Math.ceil(offsetAt(paragraphs, innerHeight) / MARGIN) + 1) * MARGIN
      setNear((last) => (shallow(last, { start, end }) ? last : { start, end }))
    }
    const schedule = (): void => {
      cancelAnimationFrame(frame)
      frame = requestAnimationFrame(measure)
    }
    schedule()
    const listening = new AbortController()
    addEventListener('scroll', schedule, listening)
    addEventListener('resize', schedule, listening)
    return () => {
      listening.abort()
      cancelAnimationFrame(frame)
    }
  }, [element, text])
  return near
}

/** About how many characters lie above a height on the screen. */
function offsetAt(paragraphs: Element[], y: number): number {
  let offset = 0
  for (const paragraph of paragraphs) {
    const { top, height } = paragraph.getBoundingClientRect()
    const length = paragraph.textContent.length + 1
    if (top + height > y) return offset + length * Math.max(0, (y - top) / height)
    offset += length
  }
  return offset
}
