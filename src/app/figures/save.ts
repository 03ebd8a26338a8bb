// Saves a figure as a file that stands alone: with its heading and caption, without the pointer,
// and the same without the page's style sheet or fonts.

import { download } from '../controls/download.ts'
import { wrap } from './text.ts'

export const IMAGE_FORMATS = ['png', 'svg'] as const

export interface Wording {
  /** The file's name, without an extension. */
  file: string
  heading: string
  paragraphs: readonly string[]
}

const STYLES = [
  'fill',
  'stroke',
  'stroke-width',
  'font-family',
  'font-size',
  'font-weight',
  'text-anchor',
  'dominant-baseline',
]
const MARGIN = 12
const LINE_HEIGHT = 15
/** Bold type is about this much wider than measured. */
const BOLD = 1.08
const PNG_SCALE = 4

export async function saveFigure(
  svg: SVGSVGElement,
  wording: Wording,
  format: (typeof IMAGE_FORMATS)[number],
): Promise<void> {
  const source = standalone(svg, wording)
  const file =
    format === 'svg' ? new Blob([source], { type: 'image/svg+xml' }) : await rasterise(source)
  download(`${wording.file}.${format}`, file)
}

function standalone(svg: SVGSVGElement, wording: Wording): string {
  const copy = svg.cloneNode(true) as SVGSVGElement
  for (const pointer of copy.querySelectorAll('.pointer')) pointer.remove()
  for (const pointed of copy.querySelectorAll('.pointed')) pointed.classList.remove('pointed')
  addWording(copy, wording)

  svg.after(copy) // to be styled and measured; it is gone again before the page is painted
  fixLooks(copy)
  const box = copy.getBBox()
  copy.remove()

  const [x, y] = [box.x - MARGIN, box.y - MARGIN]
  const [width, height] = [Math.ceil(box.width + 2 * MARGIN), Math.ceil(box.height + 2 * MARGIN)]
  const fill = getComputedStyle(document.body).backgroundColor
  copy.prepend(withAttributes(create('rect'), { x, y, width, height, fill }))
  withAttributes(copy, { viewBox: `${x} ${y} ${width} ${height}`, width, height })
  return new XMLSerializer().serializeToString(copy)
}

function addWording(svg: SVGSVGElement, { heading, paragraphs }: Wording): void {
  const { width, height } = svg.viewBox.baseVal
  const write = (lines: string[], top: number, look: string): void =>
    lines.forEach((line, i) => {
      const text = withAttributes(create('text'), { y: top + i * LINE_HEIGHT, class: look })
      svg.appendChild(text).append(line)
    })
  const headingLines = [...wrap(heading, width / BOLD)]
  write(headingLines, -headingLines.length * LINE_HEIGHT, 'strong')
  const captionLines = paragraphs.flatMap((paragraph) => [...wrap(paragraph, width)])
  write(captionLines, height + LINE_HEIGHT, 'muted')
}

/** Each text also keeps its length, so that another font can neither overlap nor run off the edge. */
function fixLooks(svg: SVGSVGElement): void {
  const looks = Array.from(svg.querySelectorAll('*'), (element) => {
    const style = getComputedStyle(element)
    const look = Object.fromEntries(STYLES.map((name) => [name, style.getPropertyValue(name)]))
    const length = element instanceof SVGTextElement && {
      textLength: element.getAttribute('textLength') ?? element.getComputedTextLength(),
      lengthAdjust: 'spacingAndGlyphs',
    }
    return [element, { ...look, ...length }] as const
  })
  for (const [element, look] of looks) withAttributes(element, look)
}

function create(name: string): Element {
  return document.createElementNS('http://www.w3.org/2000/svg', name)
}

function withAttributes(element: Element, attributes: Record<string, string | number>): Element {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value))
  return element
}

async function rasterise(source: string): Promise<Blob> {
  const image = new Image()
  image.src = `data:image/svg+xml,${encodeURIComponent(source)}`
  await image.decode()
  const canvas = new OffscreenCanvas(image.width * PNG_SCALE, image.height * PNG_SCALE)
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height)
  return canvas.convertToBlob()
}
