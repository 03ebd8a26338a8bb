// One story, an article and the decisions on its tags, and the changes that can be made to it.

import * as z from 'zod/mini'
import { KEYPHRASE_TYPES, LANGUAGES, type Article, type Field } from '../../engine/api.ts'
import { tagIdentity } from '../../languages/index.ts'
import { FIELDS } from '../../text/article.ts'

const OPENING_LENGTH = 120

const tagSchema = z.object({
  text: z.string(),
  type: z.enum(KEYPHRASE_TYPES),
  /** Set once the tag is reworded: its first wording, for which it still stands. */
  was: z.optional(z.string()),
})
export type Tag = z.infer<typeof tagSchema>

const textSchema = z.object({
  article: z.object({ title: z.string(), lead: z.string(), body: z.string() }),
  /** The fields that still hold a sample's text, untouched. */
  sampleFields: z.array(z.enum(FIELDS)),
})

export const draftSchema = z.extend(textSchema, {
  id: z.string(),
  /** When it was last opened or changed, in milliseconds since 1970. */
  usedAt: z.number(),
  /** The text before the latest edits, while those may be making room for another story. */
  whole: z.optional(textSchema),
  /** Overrides detection. */
  language: z.nullable(z.enum(LANGUAGES)),
  accepted: z.array(tagSchema),
  rejected: z.array(z.string()),
  /** The id of the section that the editor has chosen. */
  section: z.optional(z.string()),
  /** Set for a row of the batch, which has the same `id`. */
  row: z.optional(z.object({ file: z.string(), number: z.number() })),
})
export type Draft = z.infer<typeof draftSchema>

/** Later ids sort after earlier ones. `crypto.randomUUID` would fail on a plain HTTP address. */
export function newId(): string {
  return now().toString(36) + Math.random().toString(36).slice(2, 10)
}

let latest = 0

/** The time, but never the same twice, and later than `after` even if the clock was set back. */
export function now(after = 0): number {
  return (latest = Math.max(latest + 1, after + 1, Date.now()))
}

export function newDraft(article: Article, isSample = false): Draft {
  return {
    id: newId(),
    usedAt: now(),
    article: asInTextBoxes(article),
    sampleFields: isSample ? [...FIELDS] : [],
    language: null,
    accepted: [],
    rejected: [],
  }
}

/** A text box reads every line break back as \n, and offsets must agree with it. */
export function asInTextBoxes(article: Article): Draft['article'] {
  const text = (field: Field): string => (article[field] ?? '').replace(/\r\n?/g, '\n')
  return { title: text('title'), lead: text('lead'), body: text('body') }
}

export function isBlank(article: Article): boolean {
  return FIELDS.every((field) => !/[\p{L}\p{N}]/u.test(article[field] ?? ''))
}

export function nameOf({ title, lead, body }: Article): string {
  return (title?.trim() || lead?.trim() || body?.trim() || '').slice(0, OPENING_LENGTH)
}

export function hasDecisions({ accepted, rejected, section }: Draft): boolean {
  return accepted.length + rejected.length > 0 || section !== undefined
}

/** False for an empty desk and an untouched sample. */
export function holdsWork(draft: Draft): boolean {
  const hasText = !isBlank(draft.article) || !isBlank(draft.whole?.article ?? {})
  return hasDecisions(draft) || (hasText && draft.sampleFields.length < FIELDS.length)
}

export function withText(draft: Draft, field: Field, text: string): Draft {
  return {
    ...draft,
    article: { ...draft.article, [field]: text },
    sampleFields: draft.sampleFields.filter((other) => other !== field),
  }
}

/** Here and below, `language` is the analysis's, if there is one yet. */
export function sameTag(a: string, b: string, language?: string): boolean {
  return tagIdentity(a, language) === tagIdentity(b, language)
}

/** Whether an accepted tag is this suggestion, in its own wording or the editor's. */
export function standsFor({ text, was }: Tag, suggestion: string, language?: string): boolean {
  return [text, was].some(
    (wording) => wording !== undefined && sameTag(wording, suggestion, language),
  )
}

export function withAccepted(draft: Draft, tags: readonly Tag[], language?: string): Draft {
  const accepted = [...draft.accepted]
  for (const { text, type, was } of tags) {
    const tag = { text: text.replace(/\s+/g, ' ').trim(), type, ...(was && { was }) }
    if (tag.text && !accepted.some((kept) => sameTag(kept.text, tag.text, language)))
      accepted.push(tag)
  }
  if (accepted.length === draft.accepted.length) return draft
  const rejected = draft.rejected.filter(
    (text) => !tags.some((tag) => sameTag(tag.text, text, language)),
  )
  return { ...draft, accepted, rejected }
}

/** Accepts the suggestions that no accepted tag stands for yet. */
export function withSuggested(draft: Draft, suggestions: readonly Tag[], language?: string): Draft {
  const isNew = ({ text }: Tag): boolean =>
    !draft.accepted.some((tag) => standsFor(tag, text, language))
  return withAccepted(draft, suggestions.filter(isNew), language)
}

/** Removes the tag with this wording or, failing that, the one that stands for it. */
export function withoutTag(draft: Draft, text: string): Draft {
  const removed =
    draft.accepted.find((tag) => tag.text === text) ??
    draft.accepted.find((tag) => sameTag(tag.text, text)) ??
    draft.accepted.find((tag) => standsFor(tag, text))
  return removed ? { ...draft, accepted: draft.accepted.filter((tag) => tag !== removed) } : draft
}

export function withRejected(draft: Draft, text: string, language?: string): Draft {
  const accepted = draft.accepted.filter((tag) => !sameTag(tag.text, text, language))
  return { ...draft, accepted, rejected: [...draft.rejected, text] }
}

/** A tag edited to nothing is removed, and one edited into another tag merges with it. */
export function withEdited(
  draft: Draft,
  index: number,
  { text, type }: Tag,
  language?: string,
): Draft {
  const old = draft.accepted[index]!
  const first = old.was ?? old.text
  const tag = { text, type, was: sameTag(first, text, language) ? undefined : first }
  const tags = draft.accepted.with(index, tag)
  const at = tags.findIndex((other) => sameTag(other.text, text, language))
  const merged = { ...tags[at]!, was: tags[at]!.was ?? tag.was }
  const { accepted, rejected } = withAccepted({ ...draft, accepted: [] }, [merged], language)
  const others = tags.filter((other) => !sameTag(other.text, text, language))
  return { ...draft, accepted: others.toSpliced(at, 0, ...accepted), rejected }
}

export function withMoved(draft: Draft, from: number, to: number): Draft {
  const tag = draft.accepted[from]
  if (!tag || !draft.accepted[to] || from === to) return draft
  return { ...draft, accepted: draft.accepted.toSpliced(from, 1).toSpliced(to, 0, tag) }
}
