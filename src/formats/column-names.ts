// Which column holds which part of an article, by its header in any case, spelling or language.

import { FIELDS, type Field } from '../text/article.ts'
import { fold, withoutAccents } from '../text/fold.ts'

type Role = Field | 'tags'

/** A name in a role's second list counts only where no name in its first is found. */
const NAMES: Record<Role, string[]> = {
  title: [
    'title, headline, post title, article title, tiêu đề, tiêu đề bài viết, tựa đề, nhan đề, 标题, 標題, 文章标题',
    'heading, tít, tên bài, tên bài viết, 题目, 題目',
  ],
  lead: [
    'lead, lede, sapo, chapeau, standfirst, lời dẫn, 导语, 導語',
    'summary, excerpt, post excerpt, abstract, tóm tắt, 摘要',
    'description, mô tả, 描述',
  ],
  body: [
    'body, content, post content, article body, body text, body html, content html, main text, full text, nội dung, nội dung bài viết, 正文, 内容, 內容, 內文',
    'text, article text, văn bản, 文本',
    'article, story, bài viết, 文章',
  ],
  tags: [
    'tags, tag, post tags, thẻ, 标签, 標籤',
    'keywords, keyword, từ khóa, 关键词, 关键字, 關鍵詞, 關鍵字',
    'keyphrases',
  ],
}

const MEANINGS = new Map(
  Object.entries(NAMES).flatMap(([role, lists]) =>
    lists.flatMap((list, rank) => list.split(',').map((name) => [keyOf(name), { role, rank }])),
  ),
)

// Every row asks about the same few names, and folding them would cost more than parsing the row.
const MOST_KEYS = 10_000
const keys = new Map<string, string>()

export const NO_TEXT_COLUMN =
  'No column holds the text. Name the columns "title" and "body" (or "Tiêu đề" and "Nội dung").'

export function rivalColumns(field: Field, name: string, rival: string): string {
  return `Both "${name}" and "${rival}" could be the ${field}. Rename one of them.`
}

/** The columns with the best claim to a role. More than one means that the file is ambiguous. */
export function columnsOf(role: Role, names: readonly string[]): string[] {
  const claims = names.flatMap((name) => {
    const meaning = MEANINGS.get(recentKeyOf(name))
    return meaning?.role === role ? [{ name, rank: meaning.rank }] : []
  })
  const best = Math.min(...claims.map(({ rank }) => rank))
  return claims.filter(({ rank }) => rank === best).map(({ name }) => name)
}

export function isKnownColumn(name: string): boolean {
  return MEANINGS.has(recentKeyOf(name))
}

/** How many parts of an article these cells name: 0 unless they can be a table's header. */
export function headerScore(cells: readonly unknown[]): number {
  const names = cells.filter((cell) => typeof cell === 'string').filter(isShort)
  const fields = FIELDS.filter((field) => columnsOf(field, names).length > 0).length
  return fields && fields + Math.sign(columnsOf('tags', names).length)
}

function isShort(cell: string): boolean {
  return cell.length < 100
}

function recentKeyOf(name: string): string {
  if (keys.size === MOST_KEYS) keys.clear()
  if (!keys.has(name)) keys.set(name, keyOf(name))
  return keys.get(name)!
}

/** Tiêu đề = TIEU_DE = tieuDe. Digits stay: "title2" is another column. */
function keyOf(name: string): string {
  return withoutAccents(fold(name)).replace(/[^\p{L}\p{N}]/gu, '')
}
