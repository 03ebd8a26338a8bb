// An SVG figure with its caption and the buttons that save it. One unit is a sixteenth of a rem, so
// a figure shrinks no further than its labels stay legible, and scrolls sideways past that.

import { useRef, type ComponentProps, type ReactNode } from 'react'
import { useReasons } from '../i18n/reasons.ts'
import { IMAGE_FORMATS, saveFigure } from './save.ts'
import './figures.css'

interface Props extends ComponentProps<'svg'> {
  /** The saved file's name, without an extension. */
  file: string
  /** Names the drawing, and heads the saved file. */
  label: string
  /** The drawing's data in words, for those who cannot see it. */
  readout?: string
  width: number
  height: number
  caption: string
  /** What the page says beside the figure, and the saved file must say too. */
  about?: readonly string[]
  /** Controls laid over the drawing. They are not saved with it, nor is any `.pointer`. */
  overlay?: ReactNode
}

export function Figure({
  file,
  label,
  readout,
  width,
  height,
  caption,
  about = [],
  overlay,
  ...drawing
}: Props): ReactNode {
  const t = useReasons()
  const svg = useRef<SVGSVGElement>(null)
  const wording = { file, heading: label, paragraphs: [...about, caption] }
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
          aria-label={readout ? `${label}: ${readout}` : label}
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
            onClick={() => void saveFigure(svg.current!, wording, format)}
          >
            {format.toUpperCase()}
          </button>
        ))}
      </figcaption>
    </figure>
  )
}
