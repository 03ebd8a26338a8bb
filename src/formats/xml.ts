// XML as a tree to look things up in, and as text to edit without touching the rest of it.

import { DomHandler, DomUtils, Parser } from 'htmlparser2'
import { MOST_DEPTH } from './html-text.ts'

export type Element = ReturnType<typeof DomUtils.getElementsByTagName>[number]

/** Replaces the characters from `start` up to `end`. */
export interface Edit {
  start: number
  end: number
  text: string
}

class ShallowHandler extends DomHandler {
  override onopentag(name: string, attributes: Record<string, string>): void {
    if (this.tagStack.length > MOST_DEPTH) throw new RangeError('The XML is nested too deeply')
    super.onopentag(name, attributes)
  }
}

/** Returns the root. `onClose` sees each element once it is whole, and may `forget` it. */
export function parseXml(xml: string, onClose?: (element: Element) => void): Element | undefined {
  const handler = new ShallowHandler(
    undefined,
    { xmlMode: true, withStartIndices: true, withEndIndices: true },
    onClose,
  )
  new Parser(handler, { xmlMode: true }).end(xml)
  return handler.dom.find(DomUtils.isTag)
}

/** Frees an element that has just closed, so that a long file is never a tree all at once. */
export function forget(element: Element): void {
  element.parent?.children.pop()
  if (element.prev) element.prev.next = null
}

/** Without its namespace prefix, which every writer is free to choose. */
export function localName({ name }: { name: string }): string {
  return name.slice(name.indexOf(':') + 1)
}

/** With its colon. */
export function prefixOf({ name }: Element): string {
  return name.slice(0, name.indexOf(':') + 1)
}

export function childrenOf(parent: Element | undefined, name: string): Element[] {
  return elementsOf(parent).filter((child) => localName(child) === name)
}

export function elementsOf(parent: Element | undefined): Element[] {
  return parent?.children.filter(DomUtils.isTag) ?? []
}

/** Only the outermost, so that the time stays linear however they are nested. */
export function descendantsOf(parent: Element | undefined, ...names: string[]): Element[] {
  const found: Element[] = []
  function visit(element: Element): void {
    if (names.includes(localName(element))) found.push(element)
    else elementsOf(element).forEach(visit)
  }
  elementsOf(parent).forEach(visit)
  return found
}

export function textOf(element: Element | undefined): string {
  return element ? DomUtils.textContent(element) : ''
}

/** Without prefixes, so that it reads as HTML. */
export function innerMarkupOf(element: Element): string {
  return DomUtils.getInnerHTML(element, { encodeEntities: 'utf8' }).replace(/(?<=<\/?)\w+:/g, '')
}

export function replacing({ startIndex, endIndex }: Element, text: string): Edit {
  return { start: startIndex!, end: endIndex! + 1, text }
}

export function inserting(at: number, text: string): Edit {
  return { start: at, end: at, text }
}

/** An edit inside a part that another replaces is dropped. */
export function applyEdits(xml: string, edits: readonly Edit[]): string {
  const pieces: string[] = []
  let done = 0
  for (const { start, end, text } of edits.toSorted((a, b) => a.start - b.start)) {
    if (start < done) continue
    pieces.push(xml.slice(done, start), text)
    done = end
  }
  return pieces.join('') + xml.slice(done)
}
