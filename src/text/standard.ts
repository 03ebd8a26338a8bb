// The terms of the tagging standard, docs/tags.md: what a tag may name, and the sections.

import type { Article } from './article.ts'

/** Stored profiles number them in this order. */
export const KEYPHRASE_TYPES = [
  'topic',
  'person',
  'place',
  'organisation',
  'event',
  'product',
] as const
export type KeyphraseType = (typeof KEYPHRASE_TYPES)[number]

/** The top-level IPTC Media Topics, with their codes. */
const MEDIA_TOPICS = {
  arts: '01000000',
  crime: '02000000',
  disaster: '03000000',
  economy: '04000000',
  education: '05000000',
  environment: '06000000',
  health: '07000000',
  'human-interest': '08000000',
  labour: '09000000',
  lifestyle: '10000000',
  politics: '11000000',
  religion: '12000000',
  science: '13000000',
  society: '14000000',
  sport: '15000000',
  conflict: '16000000',
  weather: '17000000',
}
export type SectionId = keyof typeof MEDIA_TOPICS
export const SECTIONS = Object.keys(MEDIA_TOPICS) as readonly SectionId[]

export interface Section {
  id: SectionId
  /** Of the IPTC Media Topic. */
  uri: string
  /** The chance that the story belongs there, from 0 to 1. */
  score: number
}

export function sectionUri(id: SectionId): string {
  return `http://cv.iptc.org/newscodes/mediatopic/${MEDIA_TOPICS[id]}`
}

export interface GradedTag {
  text: string
  /** Other forms that are as good. */
  also: string[]
  /** Publishers' own tags have none. */
  type?: KeyphraseType
  /** An editor would have to add it, were it missing. Any other tag she would only let stand. */
  core: boolean
}

export interface GradedArticle extends Article {
  tags: GradedTag[]
  sections: SectionId[]
}
