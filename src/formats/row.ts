// What every reader yields, and how a record with named columns becomes one.

import { FIELDS, type Article } from '../text/article.ts'
import { columnsOf, isKnownColumn, NO_TEXT_COLUMN, rivalColumns } from './column-names.ts'
import { htmlToText, looksLikeHtml } from './html-text.ts'
import { splitTags } from './tag-list.ts'

/** `number` is the line of a JSONL file, the row as a spreadsheet counts, or else the position. */
export type Row = ArticleRow | BadRow

export interface ArticleRow {
  number: number
  article: Article
  /** The tags that the article was published with, where the file has them. */
  tags?: string[]
  /** The row as it was given, to be carried through to the output. */
  columns: Record<string, unknown>
}

export interface BadRow {
  number: number
  problem: string
}

/** In characters. Prose that is longer than this is taken for an article. */
const LONGEST_REMARK = 500

export function rowOfRecord(number: number, columns: Record<string, unknown>): Row {
  const names = Object.keys(columns)
  if (FIELDS.every((field) => columnsOf(field, names).length === 0)) {
    return { number, problem: NO_TEXT_COLUMN }
  }
  const unread = columnsOf('body', names).length === 0 && findUnreadText(columns)
  if (unread) return { number, problem: `"${unread}" looks like the article. Name it "body".` }
  const filled = names.filter((name) => (columns[name] ?? '') !== '')
  const article: Article = {}
  for (const field of FIELDS) {
    const [name, rival] = columnsOf(field, filled)
    if (name === undefined) continue
    const text = textOfCell(columns[name])
    if (text === undefined) return { number, problem: `"${name}" is not text.` }
    if (rival !== undefined && textOfCell(columns[rival]) !== text) {
      return { number, problem: rivalColumns(field, name, rival) }
    }
    article[field] = looksLikeHtml(text) ? htmlToText(text) : text
  }
  const tagColumn = columnsOf('tags', filled)[0] ?? columnsOf('tags', names)[0]
  if (tagColumn === undefined) return { number, article, columns }
  return { number, article, tags: splitTags(columns[tagColumn]), columns }
}

/** A document has no columns of its own, so its name and text stand in for them. */
export function rowOfDocument(file: string, article: Article, tags?: string[]): ArticleRow {
  const published = tags?.length ? { tags } : {}
  return { number: 1, article, ...published, columns: { file, ...article, ...published } }
}

/** Tagging the title alone, because the body has a name we do not know, would mislead. */
function findUnreadText(columns: Record<string, unknown>): string | undefined {
  return Object.keys(columns).find((name) => {
    const text = textOfCell(columns[name]) ?? ''
    return text.length > LONGEST_REMARK && /[\s。]/.test(text) && !isKnownColumn(name)
  })
}

function textOfCell(cell: unknown): string | undefined {
  if (typeof cell === 'string' || typeof cell === 'number') return String(cell)
  const isParagraphs = Array.isArray(cell) && cell.every((item) => typeof item === 'string')
  return isParagraphs ? cell.join('\n\n') : undefined
}
