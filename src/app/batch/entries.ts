// A row of the batch table: an article or a problem read from a file, and what became of it.

import type { Analysis, Article, Field, Rules } from '../../engine/api.ts'
import { underRules } from '../../engine/profile.ts'
import type { ExportedTag } from '../../formats/export.ts'
import type {
  ArticleRow,
  BadRow,
  ColumnChoice,
  ColumnSample,
  FormatErrorCode,
} from '../../formats/read.ts'
import { EDITED, type TableRow } from '../../formats/results.ts'
import { FIELDS } from '../../text/article.ts'
import { asInTextBoxes, hasDecisions, type Draft } from '../draft/draft.ts'
import type { Messages } from '../i18n/messages.ts'
import { finalSections, finalTags } from '../tags/decisions.ts'
import { mayPass, type Fault } from '../worker/client.ts'

/** A file that was added to the batch. */
export interface Source {
  /** Sorts in the order of adding. */
  id: string
  /** A copy of its bytes, which outlives a change to the file on disk and a reload. */
  file: File
  /** False until its last row is in the table. */
  isRead: boolean
  /** The editor's choice, for a table whose headers are not known. */
  columns?: ColumnChoice
}

export interface Problem extends Omit<BadRow, 'number'> {
  /** A bad row has a number; a bad file has a code. */
  number?: number
  code?: FormatErrorCode
}

/** As the reader gives it. `fileIndex` counts the files that were read together. */
export type ReadRow = (ArticleRow | Problem) & { file: string; fileIndex: number }

interface Place {
  /** Also the id of the row's story at the desk. */
  id: string
  /** The id of its source, and what orders it among that source's rows. */
  source: string
  position: number
  file: string
}

export interface Outcome {
  analysis?: Analysis
  fault?: Fault
  /** Set when the profile has changed since, and the row is due to be tagged again. */
  isStale?: boolean
}

export interface ArticleEntry extends ArticleRow, Place, Outcome {
  /** The row's story, once the editor has changed its tags, section, language or text. */
  review?: Draft
}

export type Entry = ArticleEntry | (Problem & Place)

export type UnclearEntry = Problem & Place & { choices: ColumnSample[] }

export function isUnclear(entry: Entry): entry is UnclearEntry {
  return 'problem' in entry && entry.choices !== undefined
}

export function isWaiting(entry: Entry): entry is ArticleEntry {
  return 'article' in entry && !entry.analysis && !entry.fault
}

export function isDue(entry: Entry): entry is ArticleEntry {
  return 'article' in entry && (entry.isStale === true || isWaiting(entry))
}

export function isReviewed(entry: Entry): boolean {
  return 'review' in entry && entry.review !== undefined
}

export function hasFailed(entry: Entry): boolean {
  return 'problem' in entry || entry.fault !== undefined
}

export function mayRetry(entry: Entry): entry is ArticleEntry {
  return 'article' in entry && mayPass(entry.fault)
}

/** The row's own text, down to its line breaks, but for the fields that the editor has changed. */
export function articleOf({ article, review }: ArticleEntry): Article {
  return { ...article, ...editsOf(article, review, (field) => field) }
}

/** The entry after its story was changed at the desk. Another text or language is tagged anew. */
export function withReview(entry: ArticleEntry, story: Draft): ArticleEntry {
  const isEdited = editedFields(entry.article, story).length > 0
  const review = isEdited || hasDecisions(story) || story.language ? story : undefined
  const isOutdated =
    editedFields(articleOf(entry), story).length > 0 ||
    story.language !== (entry.review?.language ?? null)
  return { ...entry, review, ...(isOutdated && { analysis: undefined, fault: undefined }) }
}

/** Undefined while the row has neither an analysis nor tags of the editor's own. */
export function tagsOf(entry: ArticleEntry, rules: Rules | undefined): ExportedTag[] | undefined {
  const { analysis, review } = entry
  if (!review) return analysis && underRules(analysis.keyphrases, rules, analysis.language)
  if (!analysis && review.accepted.length === 0) return undefined
  const keyphrases = analysis?.keyphrases ?? []
  const article = articleOf(entry)
  const language = analysis?.language
  return finalTags({ article, language, keyphrases, recommended: keyphrases.length }, review, rules)
}

export function tableRowOf(entry: Entry, rules: Rules | undefined, t: Messages): TableRow {
  const { file, number, table } = entry
  const place = { file, number, table }
  if ('problem' in entry) {
    const problem = t.batch.problem(
      entry.code ?? (entry.choices ? 'unclear-columns' : 'bad-row'),
      entry.problem,
    )
    return { ...place, columns: entry.columns, problem }
  }
  const { article, analysis, fault, review } = entry
  const columns = { ...entry.columns, ...editsOf(article, review, (field) => EDITED + field) }
  const keyphrases = tagsOf(entry, rules)
  if (!keyphrases)
    return { ...place, columns, problem: fault ? t.faults[fault] : t.batch.notTagged }
  const language = review?.language ?? 'und'
  const sections = finalSections(analysis?.sections, review)
  const reviewed = isReviewed(entry)
  return { ...place, columns, language, ...analysis, keyphrases, sections, reviewed }
}

function editsOf(
  article: Article,
  review: Draft | undefined,
  nameFor: (field: Field) => string,
): Record<string, string> {
  const fields = review ? editedFields(article, review) : []
  return Object.fromEntries(fields.map((field) => [nameFor(field), review!.article[field]]))
}

function editedFields(article: Article, story: Draft): Field[] {
  const shown = asInTextBoxes(article)
  return FIELDS.filter((field) => shown[field] !== story.article[field])
}
