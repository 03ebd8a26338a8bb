// A row of the batch table: an article or a problem read from a file, and what became of it.

import type { Analysis } from '../../engine/api.ts'
import type { ExportedTag } from '../../formats/export.ts'
import type { ArticleRow, FormatErrorCode } from '../../formats/read.ts'
import type { TableRow } from '../../formats/table.ts'
import type { Draft } from '../draft/draft.ts'
import type { Messages } from '../i18n/messages.ts'
import { mayPass, type Fault } from '../worker/client.ts'

export interface ArticleEntry extends ArticleRow {
  file: string
  analysis?: Analysis
  fault?: Fault
  /** Set once the editor has decided on this row's tags at the desk. */
  review?: Pick<Draft, 'accepted' | 'rejected'> & { tags: ExportedTag[] }
}

export interface ProblemEntry {
  file: string
  problem: string
  /** A bad row has a number; a bad file has a code. */
  number?: number
  code?: FormatErrorCode
}

export type Entry = ArticleEntry | ProblemEntry

export function isWaiting(entry: Entry): entry is ArticleEntry {
  return 'article' in entry && !entry.analysis && !entry.fault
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

export function tableRowOf(entry: Entry, t: Messages): TableRow {
  const { file, number } = entry
  if ('problem' in entry)
    return { file, number, problem: t.batch.problem(entry.code ?? 'bad-row', entry.problem) }
  const { columns, analysis, fault, review } = entry
  if (analysis) return { columns, ...analysis, keyphrases: review?.tags ?? analysis.keyphrases }
  return { file, number, columns, problem: fault ? t.faults[fault] : t.batch.notTagged }
}
