// The public types of <keylens-tags>. Its attributes are listed in docs/cms.md.

import type { Article, KeyphraseType, ListedTag, SectionId } from '../engine/api.ts'

export interface ChosenTag {
  text: string
  type: KeyphraseType
  /** The CMS's own id, for a tag that has one in the vocabulary. */
  id?: string
}

export type VocabularyTag = Pick<ListedTag, 'tag'> & Partial<ListedTag>

export type TagsChangeEvent = CustomEvent<{ tags: ChosenTag[] }>

export type SectionChangeEvent = CustomEvent<{ section: SectionId | undefined }>

export interface KeylensTagsElement extends HTMLElement {
  /** As text or HTML, for the parts that no field holds. */
  article: Article
  /** The story's tags. Setting them fires no event. */
  tags: string[]
  /** The section that the editor has chosen, if any. Setting it fires no event. */
  section: SectionId | undefined
  /** The CMS's tags, beside the profile's. Of two spellings of one tag, the later is used. */
  vocabulary: readonly VocabularyTag[]
}

declare global {
  interface HTMLElementTagNameMap {
    'keylens-tags': KeylensTagsElement
  }
  interface GlobalEventHandlersEventMap {
    tagschange: TagsChangeEvent
    sectionchange: SectionChangeEvent
  }
}
