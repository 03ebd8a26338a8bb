// What every reader yields, and how a record with named columns becomes one.

import { FIELDS, type Article } from '../text/article.ts'
import { withoutAnswers } from './answers.ts'
import {
  chosenColumn,
  columnsOf,
  NO_TEXT_COLUMN,
  rivalColumns,
  ROLES,
  samplesOf,
  type ColumnChoice,
  type ColumnSample,
} from './column-names.ts'
import { FormatError } from './errors.ts'
import { oneLine, textOfMixed } from './html-text.ts'
import { publishedTags } from './published-tags.ts'
import { isRecord, type JsonRecord } from './record.ts'
import { findUnreadText } from './unread-text.ts'

/** `number` is the line of a JSONL file, the row as a spreadsheet counts, or else the position. */
export type Row = ArticleRow | BadRow

export interface ArticleRow extends Story {
  number: number
  /** The row as it was given, to be carried through to the output. */
  columns: JsonRecord
  table?: Table
}

export interface BadRow {
  number: number
  problem: string
  columns?: JsonRecord
  table?: Table
  /** The row's columns, if choosing among them would let it be read. */
  choices?: ColumnSample[]
}

export interface Story {
  article: Article
  /** The tags that the article was published with, where the file has them. */
  tags?: string[]
}

/** The layout of the CSV file or the sheet that a row came from, which an export gives back. */
export interface Table {
  /** The keys of `columns` in order. An object would put "2024" first. */
  names: string[]
  /** The header's own text for the columns that are unnamed or repeated there. */
  labels: Record<string, string>
  headerRow: number
  separator?: string
  sheet?: { name: string; index: number }
}

/** A summary that the body opens with for this many characters was cut from it. */
const CUT_SUMMARY = 40
/** A CMS may wrap a field's text in an object, under one of these names. */
const WRAPPED_TEXT = ['rendered', 'value', 'html', 'text', '$t']

export function rowOfRecord(number: number, columns: JsonRecord, choice?: ColumnChoice): Row {
  const names = Object.keys(columns)
  const refusal = (problem: string): BadRow => unclearRow(number, columns, problem)
  if (FIELDS.every((field) => columnsOf(field, names, choice).length === 0)) {
    return refusal(NO_TEXT_COLUMN)
  }
  // A blank cell gives way to a column with a weaker claim, unless it was chosen.
  const chosen = ROLES.map((role) => chosenColumn(role, names, choice))
  const isFilled = (name: string): boolean => (columns[name] ?? '') !== ''
  const usable = names.filter((name) => isFilled(name) || chosen.includes(name))
  const article: Article = {}
  for (const field of FIELDS) {
    const [name, rival] = columnsOf(field, usable, choice).filter(isFilled)
    if (name === undefined) continue
    const text = textOfCell(columns[name])
    if (text === undefined) return refusal(`"${name}" is not text.`)
    if (rival !== undefined && textOfCell(columns[rival]) !== text) {
      return refusal(rivalColumns(field, name, rival))
    }
    article[field] = textOfMixed(text)
  }
  const tagColumn = columnsOf('tags', usable, choice)[0] ?? columnsOf('tags', names, choice)[0]
  const isChosen = chosenColumn('tags', names, choice) !== undefined
  const own = isChosen ? undefined : editorsTags(columns)
  const tags = tagColumn === undefined ? {} : { tags: own ?? publishedTags(columns[tagColumn]) }
  const row = { number, article, ...tags, columns }
  if (chosenColumn('body', names, choice) !== undefined) return row
  return unlessTextIsUnread(row, { ...columns, [tagColumn ?? '']: '' })
}

/** Refuses a row without a body if `others`, the fields that were not read, seem to hold it. */
export function unlessTextIsUnread(row: ArticleRow, others: JsonRecord): Row {
  if (row.article.body?.trim()) return row
  const read = Object.values(row.article).map((text) => text.trim())
  const unread = findUnreadText(others, read)
  if (unread === undefined) return row
  const problem = `"${unread}" looks like the article. Choose it as the body, or name it "body".`
  return unclearRow(row.number, row.columns, problem)
}

/** A document has no columns of its own, so its name and text stand in for them. */
export function rowOfDocument(file: string, article: Article, tags?: string[]): ArticleRow {
  if (!/[^\s\p{C}]/u.test(Object.values(article).join(''))) {
    throw new FormatError('no-articles', 'The file holds no text.')
  }
  const published = tags?.length ? { tags } : {}
  return { number: 1, article, ...published, columns: { file, ...article, ...published } }
}

/** A summary is the lead, or the body where there is no other. Many are cut from the body's start. */
export function articleOf(title: string, summary: string, body: string): Article {
  const opening = oneLine(summary.replace(/\[?(?:…|\.{3})\]?$/, '')).slice(0, CUT_SUMMARY)
  const isLead = body !== '' && !oneLine(body.slice(0, 1000)).startsWith(opening)
  return { title, ...(isLead && { lead: summary }), body: body || summary }
}

/** Beside an answer of Keylens's, the row's own tags column counts even where it is blank. */
function editorsTags(columns: JsonRecord): string[] | undefined {
  const given = withoutAnswers(columns)
  if (given === columns) return undefined
  const names = Object.keys(given)
  const filled = names.filter((name) => (given[name] ?? '') !== '')
  const name = columnsOf('tags', filled)[0] ?? columnsOf('tags', names)[0]
  return name === undefined ? undefined : publishedTags(given[name])
}

function unclearRow(number: number, columns: JsonRecord, problem: string): BadRow {
  return { number, problem, columns, choices: samplesOf(Object.entries(columns)) }
}

function textOfCell(cell: unknown): string | undefined {
  if (['string', 'number', 'boolean'].includes(typeof cell)) return String(cell)
  if (isRecord(cell)) return WRAPPED_TEXT.map((name) => cell[name]).find(isString)
  return Array.isArray(cell) && cell.every(isString) ? cell.join('\n\n') : undefined
}

function isString(value: unknown): value is string {
  return typeof value === 'string'
}
