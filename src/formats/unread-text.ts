// Finds an article's text under a name that is not known. Tagging its title alone would mislead.

import { fold, withoutAccents } from '../text/fold.ts'
import { roleOf } from './column-names.ts'
import { textOfMixed } from './html-text.ts'
import { isProse, wordCount } from './prose.ts'

/** Both match the words of a name, in lower case and without accents. */
const ABOUT_THE_ARTICLE =
  /\b(?:authors?|by|byline|creator|credit|source|categor(?:y|ies)|subjects?|genres?|name|copyright\w*|rights|usage|licen[cs]e|caption|alt|ednote|slug\w*|seo|og|meta|twitter|file|sheet|present|absent|notice|error|tac gia|phong vien|nguon|chuyen muc|chu thich)\b|作者|记者|記者|来源|來源|栏目|分类|版权/
const OF_THE_TEXT =
  /\b(?:body|bodies|content|text|story|html|copy|paragraphs?|noi dung)$|正文|内容|內容|全文/
/** In characters. Prose that is longer than this is taken for the article, whatever its name. */
const LONGEST_REMARK = 500
const MOST_DEPTH = 50

/** `read` has the texts that were read, which a record may repeat under other names. */
export function findUnreadText(
  record: Record<string, unknown>,
  read: readonly string[],
): string | undefined {
  function holdsText(value: unknown, path: string[]): boolean {
    if (typeof value === 'string') return isUnread(textOfMixed(value).trim(), path)
    if (typeof value !== 'object' || value === null) return false
    if (path.length > MOST_DEPTH) return true
    return Object.entries(value).some(([name, inner]) =>
      holdsText(inner, Array.isArray(value) ? [...path, ''] : [...path, wordsOf(name)]),
    )
  }
  function isUnread(text: string, path: string[]): boolean {
    if (read.includes(text)) return false
    if (text.length > LONGEST_REMARK && isProse(text)) return true
    if (path.some((name) => ABOUT_THE_ARTICLE.test(name))) return false
    return isProse(text) || (OF_THE_TEXT.test(path.findLast(Boolean) ?? '') && wordCount(text) > 0)
  }
  return Object.keys(record).find(
    (name) =>
      [undefined, 'body'].includes(roleOf(name)) && holdsText(record[name], [wordsOf(name)]),
  )
}

function wordsOf(name: string): string {
  const spaced = name.replace(/(?<=\p{Ll})(?=\p{Lu})|[_:.-]/gu, ' ')
  return withoutAccents(fold(spaced)).trim()
}
