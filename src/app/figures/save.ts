// Saves a figure as a file that looks the same without the page's style sheet.

import { download } from '../controls/download.ts'

export const IMAGE_FORMATS = ['png', 'svg'] as const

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
const PNG_SCALE = 4

export async function saveFigure(
  svg: SVGSVGElement,
  name: string,
  format: (typeof IMAGE_FORMATS)[number],
): Promise<void> {
  const source = standalone(svg)
  const file =
    format === 'svg' ? new Blob([source], { type: 'image/svg+xml' }) : await rasterise(source)
  download(`${name}.${format}`, file)
}

function standalone(svg: SVGSVGElement): string {
  const copy = svg.cloneNode(true) as SVGSVGElement
  const copies = copy.querySelectorAll('*')
  svg.querySelectorAll('*').forEach((element, i) => {
    const style = getComputedStyle(element)
    copies[i]!.removeAttribute('style')
    for (const name of STYLES) copies[i]!.setAttribute(name, style.getPropertyValue(name))
  })

  const box = svg.viewBox.baseVal
  const [width, height] = [box.width + 2 * MARGIN, box.height + 2 * MARGIN]
  const paper = document.createElementNS(svg.namespaceURI, 'path')
  paper.setAttribute('d', `M${-MARGIN} ${-MARGIN}h${width}v${height}h${-width}z`)
  paper.setAttribute('fill', getComputedStyle(document.body).backgroundColor)
  copy.prepend(paper)
  copy.setAttribute('viewBox', `${-MARGIN} ${-MARGIN} ${width} ${height}`)
  copy.setAttribute('width', String(width))
  copy.setAttribute('height', String(height))
  return new XMLSerializer().serializeToString(copy)
}

async function rasterise(source: string): Promise<Blob> {
  const image = new Image()
  image.src = `data:image/svg+xml,${encodeURIComponent(source)}`
  await image.decode()
  const canvas = new OffscreenCanvas(image.width * PNG_SCALE, image.height * PNG_SCALE)
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height)
  return canvas.convertToBlob()
}
