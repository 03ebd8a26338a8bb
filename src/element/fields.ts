// Finds a page's fields, and reads the text that an editor sees in them.

import { htmlToText, textOfMixed } from '../formats/html-text.ts'
import { stripMarkdown } from '../formats/markdown.ts'
import { looksLikeMarkdown } from '../formats/plain-text.ts'

const EDITABLE = '[contenteditable]:not([contenteditable="false"])'

/** Cheap to take and to compare, so that only a field that has changed is parsed. */
export interface Content {
  source: string
  isHtml?: boolean
}

/** The nearest match, so that a page may repeat a form. Undefined for a malformed selector too. */
export function findField(from: Element, selector: string): Element | undefined {
  try {
    for (let scope = from.parentNode; scope; scope = scope.parentNode) {
      const field = scope.querySelector(selector)
      if (field) return isOfOtherPanel(field, from) ? undefined : field
    }
  } catch {
    // The panel names the selector that found nothing.
  }
  return undefined
}

/** Of a wrapper, only the editor inside it: not its toolbar, nor the text area that it replaced. */
export function contentOf(field: Element): Content {
  if (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)
    return { source: field.value }
  if (field instanceof HTMLIFrameElement) {
    const body = field.contentDocument?.body
    return body ? richContentOf(body) : { source: '' }
  }
  if (field.matches(EDITABLE) || field.querySelector(EDITABLE)) return richContentOf(field)
  const inner = field.querySelector('iframe') ?? field.querySelector('textarea, input[type=text]')
  return inner ? contentOf(inner) : richContentOf(field)
}

export function textOf({ source, isHtml }: Content): string {
  if (isHtml) return htmlToText(source)
  return looksLikeMarkdown(source) ? stripMarkdown(source) : textOfMixed(source)
}

/** Until its own field comes, a panel must not take the next story's. */
function isOfOtherPanel(field: Element, panel: Element): boolean {
  const form = field.closest('form')
  return !form?.contains(panel) && Boolean(form?.querySelector(panel.localName))
}

/** A block editor has an editable part for each block. */
function richContentOf(field: Element): Content {
  const blocks = [...field.querySelectorAll(EDITABLE)].filter(
    (block) => !block.parentElement!.closest(EDITABLE),
  )
  const parts = blocks.length > 0 ? blocks : [field]
  return { source: parts.map(({ innerHTML }) => `<div>${innerHTML}</div>`).join(''), isHtml: true }
}
