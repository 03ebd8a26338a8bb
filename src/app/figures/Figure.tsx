// An SVG figure with its caption and the buttons that save it. One unit is a sixteenth of a rem, so
// a figure shrinks no further than its labels stay legible, and scrolls sideways past that.

import { useRef, type ComponentProps, type ReactNode } from 'react'
import { useMessages } from '../i18n/messages.ts'
import { IMAGE_FORMATS, saveFigure } from './save.ts'
import './figures.css'

interface Props extends ComponentProps<'svg'> {
  /** The saved file's name, without an extension. */
  file: string
  label: string
  width: number
  height: number
  caption?: ReactNode
  /** Controls laid over the drawing. They are not saved with it. */
  overlay?: ReactNode
}

export function Figure({
  file,
  label,
  width,
  height,
  caption,
  overlay,
  ...drawing
}: Props): ReactNode {
  const t = useMessages()
  const svg = useRef<SVGSVGElement>(null)
  return (
    <figure className="figure">
      <div
        className="figure-frame"
        style={{ minWidth: `${width / 18}rem`, maxWidth: `${width / 10}rem` }}
      >
        {/* oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- an <img> cannot hold a live drawing */}
        <svg
          ref={svg}
          role="img"
          aria-label={label}
          viewBox={`0 0 ${width} ${height}`}
          {...drawing}
        />
        {overlay}
      </div>
      <figcaption>
        <div>{caption}</div>
        {IMAGE_FORMATS.map((format) => (
          <button
            key={format}
            className="link-button"
            aria-label={t.figures.save(format.toUpperCase())}
            onClick={() => void saveFigure(svg.current!, file, format)}
          >
            {format.toUpperCase()}
          </button>
        ))}
      </figcaption>
    </figure>
  )
}

/** Shortens a label, since SVG text neither wraps nor clips itself. */
export function clip(label: string, most: number): string {
  const letters = Array.from(label.normalize())
  return letters.length > most ? `${letters.slice(0, most - 1).join('')}…` : label
}
