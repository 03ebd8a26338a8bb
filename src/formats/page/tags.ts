// The tags that a page was published with.

import { fold } from '../../text/fold.ts'
import { wordCount } from '../prose.ts'
import { publishedTags } from '../published-tags.ts'
import { metaOf, siteNamesOf, type Meta } from './meta.ts'

/** What a broken template leaves. */
const DEBRIS = /^(?:null|undefined|<\w+ .*)$/

export function pageTags(metas: Meta[], headline: string): string[] {
  const single = metaOf(metas, 'article:tag')
  // `keywords` is often padded for search engines, so it counts only where there is little else.
  const others = single.length > 1 ? [] : ['keywords', 'parsely-tags']
  const [list = ''] = metaOf(metas, 'news_keywords', ...others)
  // Many sites open the list with the headline, whose own commas and spaces would part it.
  const isOpenedByHeadline =
    list.startsWith(headline) && /^\s*(?:[,，;；|]|$)/.test(list.slice(headline.length))
  const tags = [
    ...publishedTags(single.length > 1 ? single : single[0]),
    ...publishedTags(
      isOpenedByHeadline && wordCount(headline) > 2 ? list.slice(headline.length) : list,
    ),
  ]
  const seen = new Set(siteNamesOf(metas).map(fold))
  return tags.filter((tag) => !DEBRIS.test(tag) && !seen.has(fold(tag)) && seen.add(fold(tag)))
}
