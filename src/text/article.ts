// An article as the user gave it, and places in it. Offsets always count UTF-16 code units of the
// field's own text, untouched by any folding.

export const FIELDS = ['title', 'lead', 'body'] as const
export type Field = (typeof FIELDS)[number]

/** Any field may be empty or left out. */
export type Article = Partial<Record<Field, string>>

export interface Span {
  field: Field
  start: number
  end: number
}

/** An article with the tags that its editors gave it. */
export interface TaggedArticle extends Article {
  keyphrases: string[]
}
