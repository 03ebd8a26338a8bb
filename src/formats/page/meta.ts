// What a page says about itself in its <meta> elements.

import { decodeEntities, oneLine } from '../html-text.ts'

export interface Meta {
  name: string
  content: string
}

/** Sites write the names in any case, under any of three attributes, and escape the content twice. */
export function metasOf(page: Document): Meta[] {
  return Array.from(page.querySelectorAll('meta')).flatMap(({ attributes }) => {
    const fields = new Map(Array.from(attributes, ({ name, value }) => [name.toLowerCase(), value]))
    const content = oneLine(decodeEntities(fields.get('content') ?? ''))
    const names = new Set(
      ['name', 'property', 'itemprop'].map((key) => oneLine(fields.get(key)).toLowerCase()),
    )
    return content ? Array.from(names, (name) => ({ name, content })) : []
  })
}

export function metaOf(metas: Meta[], ...names: string[]): string[] {
  return names.flatMap((name) =>
    metas.filter((meta) => meta.name === name).map(({ content }) => content),
  )
}

export function siteNamesOf(metas: Meta[]): string[] {
  return metaOf(metas, 'og:site_name', 'application-name', 'sitename')
}
