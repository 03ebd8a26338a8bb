// WordPress: the posts of its REST API, and what its exports hold besides articles.

import { htmlToText } from '../html-text.ts'
import { isProse } from '../prose.ts'
import { publishedTags } from '../published-tags.ts'
import { isRecord, recordsOf, stringOf, type JsonRecord } from '../record.ts'
import { articleOf, type Story } from '../row.ts'

export interface ExportedPost {
  type: string
  status: string
  link: string
  body: string
}

const DISCARDED = /^(?:trash|auto-draft|inherit|spam|request-.+|flamingo-.+)$/
/** The types in which WordPress and its plugins keep their own records. */
const MACHINERY =
  /^(?:wp_|acf-|shop_)|(?:^|[_-])(?:attachment|revision|menu|css|cache|changeset|request|(?:wp)?forms?|feedback|flamingo|log|library|templates?|layouts?|blocks?|widgets?|popups?|sliders?|snippets?|table|redirect|action|variation|ads?)(?:[_-]|$)/
/** A published post of a type that the site does not show has no address of its own. */
const UNSHOWN = /[?&]post_type=/

const EMBED = /\[embed\b[^[\]]*\][^[]*/g
const SHORTCODE = /\[(\/?)([a-z][\w-]*)(\s[^[\]]*)?\]/g
const CORE_SHORTCODE = /^(?:caption|gallery|audio|video|playlist)$/

/** A site may keep articles under a type of its own, such as `review`. */
export function isArticle({ type, status, link, body }: ExportedPost): boolean {
  if (DISCARDED.test(status)) return false
  if (type === 'post' || type === 'page') return true
  if (MACHINERY.test(type) || (status === 'publish' && UNSHOWN.test(link))) return false
  return isProse(body) && !/^(?:[[{]|a:\d+:)/.test(body)
}

/** A shortcode is closed, or has settings or a plugin's prefix. A writer's `[sic]` has none of these. */
export function withoutShortcodes(html: string): string {
  const closed = new Set(html.match(/(?<=\[\/)[\w-]+(?=\])/g))
  return html
    .replace(EMBED, '')
    .replace(SHORTCODE, (code, _, name: string, settings: string = '') => {
      const isCode =
        closed.has(name) ||
        name.includes('_') ||
        settings.includes('=') ||
        CORE_SHORTCODE.test(name)
      return isCode ? ' ' : code
    })
}

export function wordPressStory(post: JsonRecord): Story | undefined {
  const fields = [post.title, post.excerpt, post.content]
  if (!fields.some((field) => isRecord(field) && ('rendered' in field || 'raw' in field)))
    return undefined
  const [title, excerpt, body] = fields.map((field) => {
    const html = isRecord(field) ? field.rendered || field.raw : field
    return htmlToText(withoutShortcodes(stringOf(html)))
  })
  // `tags` holds ids. Their names come only with `?_embed`.
  const terms = recordsOf(post._embedded).flatMap((embedded) => recordsOf(embedded['wp:term']))
  const tags = publishedTags([
    ...terms.filter(({ taxonomy }) => taxonomy === 'post_tag'),
    ...[post.tags].flat().filter((tag) => Number.isNaN(Number(tag))),
  ])
  return { article: articleOf(title!, excerpt!, body!), tags }
}
