// Measures and breaks a figure's text, since SVG does neither. Lengths are in a figure's units.

/** As in figures.css. */
const FONT = '11px "Inter Variable", system-ui, sans-serif'

const ruler = new OffscreenCanvas(0, 0).getContext('2d')!
ruler.font = FONT
const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' })

export function widthOf(text: string): number {
  return ruler.measureText(text).width
}

/** The width of the longest label, within limits. */
export function roomFor(labels: Iterable<string>, least: number, most: number): number {
  const longest = [...new Set(labels)].reduce(
    (room, label) => Math.max(room, widthOf(label)),
    least,
  )
  return Math.min(longest, most)
}

/** Breaks between words, and keeps punctuation with the word before it. */
export function* wrap(text: string, room: number): Generator<string, undefined> {
  let line = ''
  for (const { segment, isWordLike } of segmenter.segment(text.replace(/\s+/g, ' '))) {
    if (line && isWordLike && widthOf(line + segment) > room) {
      yield line.trimEnd()
      line = ''
    }
    line += segment
  }
  yield line
}

/** As many whole words as fit. */
export function excerpt(text: string, room: number): string {
  const [first, second] = wrap(text, room - widthOf(' …'))
  return second ? `${first} …` : first!
}
