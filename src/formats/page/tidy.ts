// Prepares a page for Readability, where its rules would take too much or too little.

import { isSentence, wordCount } from '../prose.ts'

/** Readability skips these at first, but lets them in when it finds a story too short. */
const ASIDES = 'nav, aside, footer, .comments, #comments, .comment-list, .commentlist'
/** Such as "Read more:" or "相关阅读：", before a link to another story. */
const LABEL = /^[^:：]{0,30}[:：]\s*$/
const DATE = /^\s*\d{1,4}[-/.]\d\d?[-/.]\d{1,4}(?: [\d:]+)?\s*$/
const FULL_STOP = /\p{L}\.(?!\S)|。$/u
const LONGEST_TEASER = 200
const FEWEST_WORDS = 5

export function tidy(page: Document): void {
  for (const aside of page.querySelectorAll(ASIDES)) aside.remove()
  for (const teaser of datedTeasers(page)) teaser.remove()
  const parents = new Set(
    Array.from(page.querySelectorAll('p a, div > a'), (link) => link.closest('p, div')!),
  )
  // Readability drops what is mostly links, to be rid of teasers. A sentence is no teaser.
  for (const paragraph of parents) {
    if (!isLinkedSentence(paragraph)) continue
    for (const link of paragraph.querySelectorAll('a')) link.replaceWith(...link.childNodes)
  }
}

/** Other stories stand in a row of like items, each with a link and a date but no sentence. */
function datedTeasers(page: Document): Element[] {
  const dates = Array.from(page.querySelectorAll('time, span, em, i')).filter(
    (element) => element.childNodes.length === 1 && DATE.test(element.firstChild!.nodeValue ?? ''),
  )
  const items = new Set(dates.map((date) => date.closest('li, div')))
  const isListed = (item: Element): boolean =>
    [item.previousElementSibling, item.nextElementSibling].some(
      (other) => other && items.has(other),
    )
  return [...items].filter(
    (item): item is Element =>
      !!item &&
      isListed(item) &&
      !!item.querySelector('a') &&
      item.textContent.replace(/\s/g, '').length < LONGEST_TEASER &&
      !FULL_STOP.test(item.textContent),
  )
}

function isLinkedSentence(paragraph: Element): boolean {
  if (paragraph.querySelector('p, div, ul, ol, table, h1, h2, h3, h4')) return false
  const text = paragraph.textContent
  const own = Array.from(paragraph.childNodes, (node) =>
    node.nodeType === node.TEXT_NODE ? node.textContent : '',
  )
  const outside = own.join('').trim()
  return (
    /[\p{L}.。]/u.test(outside) &&
    !LABEL.test(outside) &&
    isSentence(text) &&
    wordCount(text) >= FEWEST_WORDS
  )
}
