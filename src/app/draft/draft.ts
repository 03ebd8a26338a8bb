// The editor's work, an article and the decisions on its tags, and the changes that can be made to it.

import * as z from 'zod/mini'
import { LANGUAGES, type Article, type Field } from '../../engine/api.ts'
import { FIELDS } from '../../text/article.ts'
import { phraseIdentity } from '../../text/phrases.ts'
import { isRewrite } from './edits.ts'

export const TAG_TYPES = ['topic', 'person', 'place', 'organisation'] as const

const tagSchema = z.object({ text: z.string(), type: z.enum(TAG_TYPES) })
export type Tag = z.infer<typeof tagSchema>

export const draftSchema = z.object({
  article: z.object({ title: z.string(), lead: z.string(), body: z.string() }),
  /** The fields that still hold a sample's text, untouched. */
  sampleFields: z.array(z.enum(FIELDS)),
  /** Overrides detection. */
  language: z.nullable(z.enum(LANGUAGES)),
  accepted: z.array(tagSchema),
  rejected: z.array(z.string()),
})
export interface Draft extends z.infer<typeof draftSchema> {
  /** Tells one opened article from the next. Typing does not change it, and it is not stored. */
  id: symbol
}

export function newDraft(article: Article, isSample = false): Draft {
  // A text box reads every line break back as \n, and offsets must agree with it.
  const text = (field: Field): string => (article[field] ?? '').replace(/\r\n?/g, '\n')
  return {
    id: Symbol(),
    article: { title: text('title'), lead: text('lead'), body: text('body') },
    sampleFields: isSample ? [...FIELDS] : [],
    language: null,
    accepted: [],
    rejected: [],
  }
}

export function isBlank(article: Article): boolean {
  return FIELDS.every((field) => !/[\p{L}\p{N}]/u.test(article[field] ?? ''))
}

/** Text pasted over a sample's body starts a new article: what is left of the sample goes. */
export function withText(draft: Draft, field: Field, text: string): Draft {
  const article = { ...draft.article, [field]: text }
  const sampleFields = draft.sampleFields.filter((other) => other !== field)
  const replacesSample =
    field === 'body' && draft.sampleFields.length > 0 && isRewrite([[draft.article.body, text]])
  if (!replacesSample) return { ...draft, article, sampleFields }
  for (const other of sampleFields) article[other] = ''
  return { ...newDraft(article), language: draft.language }
}

export function sameTag(a: string, b: string): boolean {
  return phraseIdentity(a) === phraseIdentity(b)
}

export function withAccepted(draft: Draft, tags: readonly Tag[]): Draft {
  const accepted = [...draft.accepted]
  for (const { text, type } of tags) {
    const tag = { text: text.replace(/\s+/g, ' ').trim(), type }
    if (tag.text && !accepted.some((kept) => sameTag(kept.text, tag.text))) accepted.push(tag)
  }
  if (accepted.length === draft.accepted.length) return draft
  const rejected = draft.rejected.filter((text) => !tags.some((tag) => sameTag(tag.text, text)))
  return { ...draft, accepted, rejected }
}

export function withoutTag(draft: Draft, text: string): Draft {
  return { ...draft, accepted: draft.accepted.filter((tag) => !sameTag(tag.text, text)) }
}

export function withRejected(draft: Draft, text: string): Draft {
  return { ...withoutTag(draft, text), rejected: [...draft.rejected, text] }
}

/** A tag edited to nothing is removed, and one edited into another tag merges with it. */
export function withEdited(draft: Draft, index: number, tag: Tag): Draft {
  return withAccepted({ ...draft, accepted: [] }, draft.accepted.with(index, tag))
}

export function withMoved(draft: Draft, from: number, to: number): Draft {
  const tag = draft.accepted[from]
  if (!tag || !draft.accepted[to] || from === to) return draft
  return { ...draft, accepted: draft.accepted.toSpliced(from, 1).toSpliced(to, 0, tag) }
}
