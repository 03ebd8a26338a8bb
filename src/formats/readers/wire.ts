// A wire's XML: NewsML-G2 items, alone or in a message, NewsML 1, or NITF.

import { lineOf, nitfStory, proseOf } from '../cms/nitf.ts'
import { htmlToText } from '../html-text.ts'
import { publishedTags } from '../published-tags.ts'
import { articleOf, type Row, type Story } from '../row.ts'
import { childrenOf, descendantsOf, localName, textOf, type Element } from '../xml.ts'

const ITEMS = ['newsItem', 'NewsItem']

export function* readWire(root: Element): Generator<Row> {
  const inner = descendantsOf(root, ...ITEMS)
  for (const [i, item] of (inner.length > 0 ? inner : [root]).entries()) {
    const number = i + 1
    const { article, tags } = localName(item) === 'nitf' ? nitfStory(item) : newsMlStory(item)
    const [id] = descendantsOf(item, 'doc-id', 'PublicIdentifier')
    const [date] = descendantsOf(item, 'versionCreated', 'date.issue', 'ThisRevisionCreated')
    const columns = {
      id: item.attribs.guid ?? id?.attribs['id-string'] ?? lineOf(id),
      date: date?.attribs.norm ?? lineOf(date),
      ...article,
      tags,
    }
    if (!article.body && hasTextElsewhere(item)) {
      yield { number, problem: 'The item refers to its text, but does not hold it.', columns }
    } else if (article.title || article.body) yield { number, article, tags, columns }
  }
}

function newsMlStory(item: Element): Story {
  const [meta] = descendantsOf(item, 'contentMeta', 'NewsLines')
  const [nitf] = descendantsOf(item, 'nitf')
  const carried = nitf && nitfStory(nitf)
  const headlines = [...childrenOf(meta, 'headline'), ...childrenOf(meta, 'HeadLine')]
  const headline = headlines.find(({ attribs }) => !attribs.role) ?? headlines[0]
  const [description] = childrenOf(meta, 'description')
  const tags = publishedTags([
    ...[...childrenOf(meta, 'keyword'), ...childrenOf(meta, 'KeywordLine')].map(lineOf),
    ...childrenOf(meta, 'subject').map((subject) => lineOf(childrenOf(subject, 'name')[0])),
    ...(carried?.tags ?? []),
  ])
  const article = articleOf(
    lineOf(headline) || carried?.article.title || '',
    lineOf(description) || carried?.article.lead || '',
    carried?.article.body || inlineText(item),
  )
  return { article, tags }
}

/** The renditions of an item are one text in several forms. */
function inlineText(item: Element): string {
  const texts = descendantsOf(item, 'inlineXML', 'inlineData', 'DataContent').map((inline) => {
    if (localName(inline) !== 'inlineData') return proseOf([inline])
    const { contenttype = 'text/plain', encoding = '' } = inline.attribs
    if (!/^text|html/.test(contenttype) || /base64/i.test(encoding)) return ''
    return /html/.test(contenttype) ? htmlToText(textOf(inline)) : textOf(inline).trim()
  })
  return texts.find(Boolean) ?? ''
}

function hasTextElsewhere(item: Element): boolean {
  const isText = descendantsOf(item, 'itemClass').some(({ attribs }) =>
    attribs.qcode?.endsWith('text'),
  )
  return isText && descendantsOf(item, 'remoteContent', 'inlineData').length > 0
}
