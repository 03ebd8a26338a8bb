// Tells an edit of a story from its replacement by another. An editor may replace it field by field,
// so a draft remembers its `whole` text until she writes on in the body or decides on a tag.

import type { Field } from '../../engine/api.ts'
import { FIELDS } from '../../text/article.ts'
import { fold } from '../../text/fold.ts'
import { isBlank, newDraft, withText, type Draft } from './draft.ts'
import { addedLength, isRewrite } from './edits.ts'

const WORD = /\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{M}\p{N}])+/gu
/** A body with fewer words is not a story yet. */
const FEWEST_WORDS = 5
/** Versions of one story share more of the shorter one's runs of three words than this. */
const LEAST_SHARED = 0.4

/** A heading that fits one body better by this much, of at most 2, was written for it. */
const CLEAR_MARGIN = 0.1

export interface Entered {
  draft: Draft
  /** Set when `draft` is a new story: the one that it replaced, whole again. */
  left?: Draft
}

export function afterEntering(draft: Draft, field: Field, text: string): Entered {
  const whole = draft.whole ?? { article: draft.article, sampleFields: draft.sampleFields }
  const edited = { ...withText(draft, field, text), whole }
  const wasStory = wordsOf(whole.article.body.slice(0, 500)).length >= FEWEST_WORDS
  const isEmptied = FIELDS.every((each) => edited.article[each].trim() === '')
  if (wasStory && isEmptied) return { draft: newDraft({}), left: { ...draft, ...restored(whole) } }

  const bodies = [whole.article.body, draft.article.body]
  const writesOn = field === 'body' && bodies.every((body) => addedLength(body, text) > 0)
  if (!writesOn) return { draft: edited }
  if (wasStory && isOtherText(whole.article.body, text)) return replace({ ...draft, whole }, text)
  return { draft: { ...edited, whole: undefined } }
}

/** A story whose body was cleared, and never written anew, has it back. */
export function withBodyBack(draft: Draft): Draft {
  const { article, whole } = draft
  if (!whole || !isBlank({ body: article.body })) return draft
  const fields = FIELDS.map((field) => [field, article[field] || whole.article[field]])
  return { ...draft, article: Object.fromEntries(fields) as Draft['article'], whole: undefined }
}

function restored(whole: NonNullable<Draft['whole']>): Partial<Draft> {
  return { ...whole, whole: undefined }
}

/**
 * A headline or a lead that she has just replaced goes with the new body, unless it is clearly about
 * the old. One that she added where there was none goes only if it is clearly about the new.
 */
function replace(draft: Draft & { whole: NonNullable<Draft['whole']> }, body: string): Entered {
  const { article, whole } = draft
  const [next, kept] = [{ title: '', lead: '', body }, { ...article }]
  for (const field of FIELDS) {
    const [before, text] = [whole.article[field], article[field]]
    const isReplaced = isRewrite([[before, text]])
    const isFresh = (isReplaced || before === '') && addedLength(before, text) > 0
    const leastGain = isReplaced ? -CLEAR_MARGIN : CLEAR_MARGIN
    const moves =
      field !== 'body' && isFresh && fit(text, body) - fit(text, article.body) > leastGain
    if (moves) next[field] = text
    if (moves || (isReplaced && !isFresh)) kept[field] = before
  }
  const sampleFields = whole.sampleFields.filter((field) => kept[field] === whole.article[field])
  return { draft: newDraft(next), left: { ...draft, ...restored({ article: kept, sampleFields }) } }
}

function isOtherText(before: string, after: string): boolean {
  if (!isRewrite([[before, after]])) return false
  const [a, b] = [runsOf(before, 3), runsOf(after, 3)]
  return Math.max(shareIn(a, b), shareIn(b, a)) < LEAST_SHARED
}

/** With the paragraph that fits best, since a whole long text holds most common words. */
function fit(heading: string, body: string): number {
  const [words, pairs] = [runsOf(heading, 1), runsOf(heading, 2)]
  return body
    .split(/\n+/)
    .map((text) => shareIn(words, runsOf(text, 1)) + shareIn(pairs, runsOf(text, 2)))
    .reduce((best, share) => Math.max(best, share))
}

function shareIn(some: Set<string>, others: Set<string>): number {
  return [...some].filter((run) => others.has(run)).length / (some.size || 1)
}

function runsOf(text: string, length: number): Set<string> {
  const words = wordsOf(text)
  return new Set(words.slice(length - 1).map((_, i) => words.slice(i, i + length).join(' ')))
}

function wordsOf(text: string): string[] {
  return fold(text).match(WORD) ?? []
}
