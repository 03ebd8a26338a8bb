// The engine's phrases as the editor's decisions, and the newsroom's rules, leave them.

import { SECTIONS, sectionUri } from '../../engine/api.ts'
import type { Keyphrase, Rules, Section, SectionId } from '../../engine/api.ts'
import { underRules } from '../../engine/profile.ts'
import type { ExportedSection, ExportedTag } from '../../formats/export.ts'
import { keyphraseOf, spansOf, type Findings } from '../analysis/occurrences.ts'
import { sameTag, type Draft } from '../draft/draft.ts'

export function offeredPhrases(
  findings: Findings | undefined,
  rejected: Draft['rejected'],
): Keyphrase[] {
  return (
    findings?.keyphrases.filter(
      ({ text }) => !rejected.some((other) => sameTag(other, text, findings.language)),
    ) ?? []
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
 * The accepted tags in the editor's order or, while there are none, the recommended ones, under the
 * rules as they now stand.
 */
export function finalTags(
  findings: Findings | undefined,
  { accepted, rejected }: Draft,
  rules: Rules | undefined,
): ExportedTag[] {
  const own = accepted.map(({ text, type }): ExportedTag => {
    const spans = findings ? spansOf(findings, text) : []
    const score = findings && keyphraseOf(findings, text)?.score
    return { text, type, kind: spans.length > 0 ? 'present' : 'absent', score, spans }
  })
  const tags = own.length > 0 ? own : recommendedPhrases(findings, rejected)
  return underRules(tags, rules, findings?.language)
}

export function chosenSection({ section }: Pick<Draft, 'section'>): SectionId | undefined {
  return SECTIONS.find((id) => id === section)
}

/** The editor's section alone or, while she has chosen none, the engine's. */
export function finalSections(offered: Section[] | undefined, draft?: Draft): ExportedSection[] {
  const id = draft && chosenSection(draft)
  return id ? [{ id, uri: sectionUri(id) }] : (offered ?? [])
}
