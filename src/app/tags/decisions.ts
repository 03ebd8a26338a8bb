// The engine's phrases as the editor's decisions, and the newsroom's rules, leave them.

import type { Keyphrase, Rules } from '../../engine/api.ts'
import { openRules } from '../../engine/profile.ts'
import type { ExportedTag } from '../../formats/export.ts'
import { phraseIdentity } from '../../text/phrases.ts'
import { keyphraseOf, spansOf, type Findings } from '../analysis/occurrences.ts'
import { sameTag, type Draft } from '../draft/draft.ts'

const rulebooks = new WeakMap<Rules, ReturnType<typeof openRules>>()

export function offeredPhrases(
  findings: Findings | undefined,
  rejected: Draft['rejected'],
): Keyphrase[] {
  return (
    findings?.keyphrases.filter(({ text }) => !rejected.some((other) => sameTag(other, text))) ?? []
  )
}

/** The default list, less what the editor rejected. The other phrases on offer are runners-up. */
export function recommendedPhrases(
  findings: Findings | undefined,
  rejected: Draft['rejected'],
): Keyphrase[] {
  const best = findings?.keyphrases.slice(0, findings.recommended) ?? []
  return offeredPhrases(findings, rejected).filter((phrase) => best.includes(phrase))
}

/**
 * The accepted tags in the editor's order or, while there are none, the recommended ones. A row of
 * the batch is also held to the rules as they now stand.
 */
export function finalTags(
  findings: Findings | undefined,
  { accepted, rejected, row }: Draft,
  rules: Rules | undefined,
): ExportedTag[] {
  const own = accepted.map(({ text, type }): ExportedTag => {
    const spans = findings ? spansOf(findings, text) : []
    const score = findings && keyphraseOf(findings, text)?.score
    return { text, type, kind: spans.length > 0 ? 'present' : 'absent', score, spans }
  })
  const tags = own.length > 0 ? own : recommendedPhrases(findings, rejected)
  return row ? underRules(tags, rules) : tags
}

/** Drops blocked tags, and puts the listed tag in place of its alias. */
export function underRules<Tag extends { text: string }>(
  tags: Tag[],
  rules: Rules | undefined,
): Tag[] {
  if (!rules || rules.vocabulary.length + rules.blocklist.length === 0) return tags
  if (!rulebooks.has(rules)) rulebooks.set(rules, openRules(rules))
  const { listed, blocked } = rulebooks.get(rules)!
  const ruled = new Map<string, Tag>()
  for (const tag of tags) {
    const text = listed.get(phraseIdentity(tag.text)) ?? tag.text
    const isBlocked = [tag.text, text].some((name) => blocked.has(phraseIdentity(name)))
    if (!isBlocked && !ruled.has(text)) ruled.set(text, { ...tag, text })
  }
  return [...ruled.values()]
}
