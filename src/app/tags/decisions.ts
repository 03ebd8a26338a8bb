// The engine's phrases as the editor's decisions leave them.

import type { Keyphrase } from '../../engine/api.ts'
import type { ExportedTag } from '../../formats/export.ts'
import { keyphraseOf, spansOf, typeOf } from '../analysis/occurrences.ts'
import { useAnalysis, type Result } from '../analysis/store.ts'
import { sameTag, withAccepted, type Draft } from '../draft/draft.ts'
import { changeDraft } from '../draft/store.ts'

export function addTags(texts: readonly string[]): void {
  const { result } = useAnalysis.getState()
  changeDraft((draft) =>
    withAccepted(
      draft,
      texts.map((text) => ({ text, type: typeOf(result, text) })),
    ),
  )
}

export function offeredPhrases(
  result: Result | undefined,
  rejected: Draft['rejected'],
): Keyphrase[] {
  return (
    result?.keyphrases.filter(({ text }) => !rejected.some((other) => sameTag(other, text))) ?? []
  )
}

/** The default list, less what the editor rejected. The other phrases on offer are runners-up. */
export function recommendedPhrases(
  result: Result | undefined,
  rejected: Draft['rejected'],
): Keyphrase[] {
  const best = result?.keyphrases.slice(0, result.recommended) ?? []
  return offeredPhrases(result, rejected).filter((phrase) => best.includes(phrase))
}

/** The accepted tags in the editor's order or, while there are none, the recommended ones. */
export function finalTags(
  result: Result | undefined,
  { accepted, rejected }: Draft,
): ExportedTag[] {
  if (accepted.length === 0) return recommendedPhrases(result, rejected)
  return accepted.map((tag) => {
    const spans = result ? spansOf(result, tag.text) : []
    const score = result && keyphraseOf(result, tag.text)?.score
    return { ...tag, kind: spans.length > 0 ? 'present' : 'absent', score, spans }
  })
}
