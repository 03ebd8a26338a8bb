// IPTC NITF, which stands alone or is carried inside NewsML and ninjs.

import { htmlToText, oneLine } from '../html-text.ts'
import { publishedTags } from '../published-tags.ts'
import { articleOf, type Story } from '../row.ts'
import { descendantsOf, elementsOf, innerMarkupOf, textOf, type Element } from '../xml.ts'

export function nitfStory(nitf: Element): Story {
  const find = (...names: string[]): Element[] => descendantsOf(nitf, ...names)
  const [title = ''] = [...find('hl1'), ...find('title')].map(lineOf).filter(Boolean)
  const subheads = find('hedline').flatMap((hedline) => descendantsOf(hedline, 'hl2'))
  const summary = proseOf(find('abstract')) || proseOf(subheads)
  const tags = publishedTags([
    ...find('keyword').map((keyword) => keyword.attribs.key),
    ...find('identified-content')
      .flatMap(elementsOf)
      .map((name) => lineOf(name) || name.attribs.value),
  ])
  return { article: articleOf(title, summary, proseOf(find('body.content'))), tags }
}

/** Wires wrap and indent their markup, so only its elements part paragraphs. */
export function proseOf(elements: Element[]): string {
  const markup = elements.map((element) => {
    const inner = innerMarkupOf(element)
    // A <pre> or a bare text has nothing else to part them.
    return /<p[\s>]/.test(inner) ? oneLine(inner) : inner
  })
  return htmlToText(markup.join('<hr>'))
}

export function lineOf(element: Element | undefined): string {
  return oneLine(textOf(element))
}
