// How a story's tags change in a CMS. They are saved as they are shown, so the newsroom's rules act
// on each tag as it comes in, and never on one that the story already had.

import { sameTag, type Tag } from '../app/draft/draft.ts'
import type { Rules } from '../engine/api.ts'
import { openRules, underRules } from '../engine/profile.ts'
import type { ChosenTag } from './api.ts'

export interface Admission {
  accepted: Tag[]
  refused: string[]
}

/** The tags that the page holds. An alias among them stands for its listed tag. */
export function adopt(
  texts: readonly string[],
  known: readonly Tag[],
  rules?: Rules,
  language?: string,
): Tag[] {
  return texts.map((text) => {
    const tag = known.find((other) => other.text === text) ?? { text, type: 'topic' as const }
    const listed = rules && openRules(rules, language).ruleOn(text).listed
    return listed && !sameTag(listed.tag, text, language) ? { was: listed.tag, ...tag } : tag
  })
}

/** What the rules make of a change. A tag reworded into a refused one stays as it was. */
export function admit(
  before: Tag[],
  wanted: readonly Tag[],
  rules?: Rules,
  language?: string,
): Admission {
  const isOld = ({ text }: Tag): boolean => before.some((tag) => tag.text === text)
  const listedAs = (tag: Tag): string | undefined => underRules([tag], rules, language)[0]?.text
  const kept = wanted.filter(isOld)
  const taken = new Set(kept.map(listedAs))
  const refused: string[] = []
  const accepted = wanted.flatMap((tag) => {
    if (isOld(tag)) return tag
    const text = listedAs(tag)
    if (text === undefined) refused.push(tag.text)
    if (text === undefined || taken.has(text)) return []
    taken.add(text)
    return { ...tag, text }
  })
  return {
    accepted: refused.length > 0 && kept.length < before.length ? before : accepted,
    refused,
  }
}

export function withIds(tags: readonly Tag[], rules?: Rules, language?: string): ChosenTag[] {
  return tags.map(({ text, type }) => {
    const id = rules && openRules(rules, language).ruleOn(text).listed?.id
    return { text, type, ...(id !== undefined && { id }) }
  })
}
