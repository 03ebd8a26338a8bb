// Which column holds which part of an article, by its header in any case, spelling or language.

import { FIELDS, type Field } from '../text/article.ts'
import { fold, withoutAccents } from '../text/fold.ts'

export const ROLES = [...FIELDS, 'tags'] as const
export type Role = Field | 'tags'

/** Headers that the user chose, which beat the known ones. An empty name says that there is none. */
export type ColumnChoice = Partial<Record<Role, string | readonly string[]>>

/** A column to choose from, with the opening of its first cell. */
export interface ColumnSample {
  name: string
  sample: string
}

/** A name in a role's second list counts only where no name in its first is found. */
const NAMES: Record<Role, string[]> = {
  title: [
    'title, headline, post title, article title, tiêu đề, tiêu đề bài viết, tựa đề, nhan đề, 标题, 標題, 文章标题',
    'heading, web title, tít, tên bài, tên bài viết, 题目, 題目',
  ],
  lead: [
    'lead, lede, sapo, chapeau, standfirst, lời dẫn, 导语, 導語',
    'summary, excerpt, post excerpt, abstract, tóm tắt, 摘要',
    'description, mô tả, 描述',
    'subtitle, web subtitle, subhead, subheadline, dek, teaser, 副标题, 副標題',
  ],
  body: [
    'body, content, post content, article body, main text, full text, nội dung, nội dung bài viết, 正文, 内容, 內容, 內文',
    'body html, content html',
    'body text, content text, plain content',
    'text, article text, văn bản, 文本',
    'article, story, bài viết, 文章',
    'html',
  ],
  tags: [
    'tags, tag, post tags, content tags, thẻ, 标签, 標籤',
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

const SAMPLE_LENGTH = 80

export const NO_TEXT_COLUMN =
  'No column holds the text. Choose the columns, or name them "title" and "body" ("Tiêu đề" and "Nội dung").'

export function rivalColumns(field: Field, name: string, rival: string): string {
  return `Both "${name}" and "${rival}" could be the ${field}. Choose one, or rename the other.`
}

/** The columns with the best claim to a role. More than one means that the file is ambiguous. */
export function columnsOf(
  role: Role,
  names: readonly string[],
  choice: ColumnChoice = {},
): string[] {
  const chosen = chosenColumn(role, names, choice)
  if (chosen !== undefined) return chosen ? [chosen] : []
  const taken = ROLES.map((other) => chosenColumn(other, names, choice))
  const claims = names.flatMap((name) => {
    const meaning = MEANINGS.get(recentKeyOf(name))
    return meaning?.role === role && !taken.includes(name) ? [{ name, rank: meaning.rank }] : []
  })
  const best = claims.reduce((least, { rank }) => Math.min(least, rank), Infinity)
  return claims.filter(({ rank }) => rank === best).map(({ name }) => name)
}

/** The first choice for a role that is among `names`, or '' if none is wanted. */
export function chosenColumn(
  role: Role,
  names: readonly string[],
  choice: ColumnChoice = {},
): string | undefined {
  for (const wanted of [choice[role] ?? []].flat()) {
    if (wanted === '' || names.includes(wanted)) return wanted
    const alike = names.find((name) => recentKeyOf(name) === recentKeyOf(wanted))
    if (alike) return alike
  }
  return undefined
}

/** Says so if a choice matches nothing, since a known column would silently stand in for it. */
export function missingChoice(
  names: readonly string[],
  choice: ColumnChoice = {},
): string | undefined {
  const role = ROLES.find(
    (each) => choice[each]?.length && chosenColumn(each, names, choice) === undefined,
  )
  return role && `There is no column "${[choice[role]].flat().join('" or "')}".`
}

export function roleOf(name: string): string | undefined {
  return MEANINGS.get(recentKeyOf(name))?.role
}

/** How many parts of an article these cells name: 0 unless they can be a table's header. */
export function headerScore(cells: readonly unknown[], choice?: ColumnChoice): number {
  const names = cells.filter(isName).map((name) => name.trim())
  const fields = FIELDS.filter((field) => columnsOf(field, names, choice).length > 0).length
  return fields && fields + Math.sign(columnsOf('tags', names, choice).length)
}

export function samplesOf(columns: [name: string, cell: unknown][]): ColumnSample[] {
  return columns.map(([name, cell = '']) => ({
    name,
    sample: (typeof cell === 'string' ? cell : JSON.stringify(cell)).slice(0, SAMPLE_LENGTH),
  }))
}

function isName(cell: unknown): cell is string {
  return typeof cell === 'string' && cell.length < 100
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
