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

/** The accepted tags in the editor's order or, while there are none, all that are on offer. */
export function finalTags(
  result: Result | undefined,
  { accepted, rejected }: Draft,
): ExportedTag[] {
  if (accepted.length === 0) return offeredPhrases(result, rejected)
  return accepted.map((tag) => {
    const spans = result ? spansOf(result, tag.text) : []
    const score = result && keyphraseOf(result, tag.text)?.score
    return { ...tag, kind: spans.length > 0 ? 'present' : 'absent', score, spans }
  })
}
