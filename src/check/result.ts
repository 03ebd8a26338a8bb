// What the headline check says, as plain data. It advises: a story that agrees with its headline may
// still be wrong, and a headline may be right in words that the check does not know.

import type { Span } from '../text/article.ts'

/** A stretch of the title, as typed. */
export interface HeadlinePart {
  text: string
  start: number
  end: number
}

export interface Support extends HeadlinePart {
  kind: 'figure' | 'name' | 'word'
  /** Whether the story has it, in some form. If not, `sentence` is only the closest. */
  found: boolean
  sentence: Span
}

export interface HeadlineCheck {
  /** From 0 to 1: how well headline and story belong together. Null if either is empty. */
  fit: number | null
  /** The headline's figures and names that the story does not support, in reading order. */
  unsupported: HeadlinePart[]
  /** The story's core subjects that the headline leaves out, best first. */
  missing: string[]
  /** For each figure, name and content word of the headline, the sentence that supports it best. */
  support: Support[]
}
