// Plain text, in which a headline, a dateline and the body may stand together.

import type { Article } from '../text/article.ts'
import { isDateline } from './dateline.ts'

const LONGEST_HEADLINE = 250
/** A longer one has the story's first words in it. */
const LONGEST_DATELINE = 50
const LONGEST_LEAD = 1000
/** A full stop ends a paragraph, but not in "U.S.", "Inc.", "p.m." or an ellipsis. */
const ENDS_AS_PROSE =
  /(?:(?<![.\p{Lu}]|\.\p{Ll}|\b(?:Inc|Corp|Co|Ltd|Bros|Jr|Sr|St|Ave|Blvd|Dept|Univ|Calif|Fla))\.|[。,，;；])["'”’)]?$/u
const SENTENCE_END = /。|(?<![.\s]\p{Lu}|\.)\.(?!\p{L}|\d)/u
/** A speaker's name, perhaps after a timestamp, and a colon. */
const TURN = /^(?:[[(]?\d+:\d\d(?::\d\d)?[\])]?\s*)?([^\s\d:：][^:：\n]{0,29}?)\s*[:：]\s*\S/u
const INTERVIEWER =
  /^(?:Q|Question|Interviewer|Reporter|Host|Moderator|PV|Phóng viên|Hỏi|MC|[问問]|主持人.{0,4}|.{0,8}[记記]者.{0,4})$/iu
/** A heading, bold text or a link. Dashes, numbers and masking stars occur in plain news text too. */
const MARKDOWN =
  /^#{1,6}[ \u00a0]\S|(?<![\p{L}\p{N}*])\*\*[\p{L}\p{N}"“](?:[^*\n]*[^\s*])?\*\*(?![*\da-z])|\]\((?:https?:|\/)[^\s()]*\)/mu

/**
 * Takes the first line as the title if it reads like one and more text follows. Datelines above it
 * stay in the body.
 */
export function splitHeadline(text: string): Article {
  const whole = text.trim()
  for (const { 0: line, index } of whole.matchAll(/[^\r\n]+/g)) {
    const [title, rest] = [line.trim(), whole.slice(index + line.length)]
    if (title.length > LONGEST_HEADLINE || rest === '') break
    const isWrapped = /^\r?\n?[ \t]*\p{Ll}+(?!\p{L})/u.test(rest)
    if (ENDS_AS_PROSE.test(title) || isWrapped) break
    if (title === '' || (isDateline(title) && title.length <= LONGEST_DATELINE)) continue
    if (isDateline(title) || opensDialogue(title, rest)) break
    return { title, body: whole.slice(0, index) + rest.trim() }
  }
  return { body: whole }
}

/** Whether text that was pasted as a title or a lead is much more than that. */
export function isWholeStory(text: string, field: 'title' | 'lead'): boolean {
  const [, ...later] = text.trim().split(/\n+/)
  const paragraphs = later.filter((line) => SENTENCE_END.test(line)).length
  const longest = field === 'title' ? LONGEST_HEADLINE : LONGEST_LEAD
  if (text.length > longest && SENTENCE_END.test(text)) return true
  return paragraphs > (field === 'title' || splitHeadline(text).title ? 0 : 1)
}

export function looksLikeMarkdown(text: string): boolean {
  return MARKDOWN.test(text)
}

/** "Minister: prices will fall" is a headline, unless a conversation goes on from it. */
function opensDialogue(line: string, rest: string): boolean {
  const speakerOf = (turn: string): string | undefined => TURN.exec(turn.trim())?.[1]
  const speaker = speakerOf(line)
  if (speaker === undefined) return false
  const later = rest.trim().split(/\n+/, 20).map(speakerOf)
  const [next] = later
  if (INTERVIEWER.test(speaker)) return later.some(Boolean) || /[?？]$/.test(line)
  return next !== undefined && !INTERVIEWER.test(next) && later.includes(speaker)
}
