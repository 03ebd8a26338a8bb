// Recognises a transcript or a chat, and where each speaker's label stands in it.

import type { Reader } from '../languages/language.ts'
import { identityOfKeys } from '../text/phrases.ts'

/** A label runs from `start` to `end` and takes in any timestamp. The turn's words follow it. */
export interface Turn {
  speaker: string
  start: number
  end: number
}

const GAP = String.raw`[^\S\n]{0,4}`
const DATE = String.raw`\d{1,4}[-/.年]\d{1,2}[-/.月]\d{1,4}日?,?${GAP}`
const CLOCK = String.raw`\d{1,2}(?:[:：]\d\d){1,2}(?:[.,]\d{1,3})?(?:\s?[AP]M)?`
const STAMP = String.raw`[[(（【]?(?:${DATE})?${CLOCK}[\])）】]?`
const NAME = String.raw`\p{L}[\p{L}\p{M}\p{N}.'’·‧•_-]{0,19}(?: [\p{L}\p{M}\p{N}.'’-]{1,20}){0,3}?`
/** A role or a timestamp, in brackets. */
const ASIDE = String.raw`[[(（][^\n\])）]{1,40}[\])）]`
/** The colon may be missing where a timestamp ends the line, as in a meeting's notes. */
const LABEL = new RegExp(
  String.raw`^\p{Cf}?${GAP}(?:${STAMP}${GAP}(?:-${GAP})?)?(${NAME})${GAP}(?:${STAMP}${GAP}(?:[:：]|$)|(?:${ASIDE}${GAP})?[:：](?!//|(?<=\d.)\d))`,
  'gmu',
)

const INTERVIEWER =
  /^(?:q|host|interviewer|reporter|moderator|pv|mc|hỏi|phóng viên|主持人|[记記]者|[问問])$/iu
/** A question, or a sentence that speaks to someone. */
const ADDRESS = /[?？你您请請]|\b(?:your?|please|tell us|xin|thưa)\b/iu
const SENTENCE_END = /[.!?。！？…]\p{P}?$/u
/** In characters. */
const LONGEST_QUESTION = 600

/**
 * Empty unless two speakers or more take turns, and either their turns open a fair share of the lines
 * or most of the text follows a question.
 */
export function findTurns(text: string): Turn[] {
  const turns = Array.from(text.matchAll(LABEL), (match) => ({
    speaker: match[1]!,
    start: match.index,
    end: match.index + match[0].length,
  }))
  const speakers = new Set(turns.map(({ speaker }) => speaker)).size
  const lines = text.match(/\S.*/g)?.length ?? 0
  const recurs = speakers < turns.length && turns.length * 5 >= lines
  const isInterview = turns.some(
    (turn, i) => turn.start <= text.length / 2 && asks(text, turn, turns[i + 1]),
  )
  return speakers > 1 && (recurs || turns.length === lines || isInterview) ? turns : []
}

/** Whether a turn is one short paragraph that another speaker answers, at whatever length. */
function asks(text: string, { speaker, end }: Turn, answer?: Turn): boolean {
  if (!answer || answer.speaker === speaker || answer.start - end > LONGEST_QUESTION) return false
  const words = text.slice(end, answer.start).trim().normalize()
  // A hard-wrapped question is still one paragraph.
  const paragraphs = words.split(/(?<=[.!?。！？])\s*\n/)
  return (
    paragraphs.length === 1 &&
    SENTENCE_END.test(words) &&
    (INTERVIEWER.test(speaker.normalize()) || ADDRESS.test(words))
  )
}

/** The identities of the speakers' names and of their parts, by which speakers address each other. */
export function namesOf({
  turns,
  reader,
}: {
  turns: readonly Turn[]
  reader: Reader
}): Set<string> {
  const speakers = [...new Set(turns.map(({ speaker }) => speaker))]
  const names = speakers.flatMap((speaker) => [speaker, ...speaker.split(/[ ·‧•]/)])
  return new Set(names.map((name) => identityOfKeys(reader.keysOf(name), reader.language.stem)))
}
