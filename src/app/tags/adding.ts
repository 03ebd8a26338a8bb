// Tags that the editor types or selects.

import { typeOf } from '../analysis/occurrences.ts'
import { currentResult, useAnalysis } from '../analysis/store.ts'
import { withAccepted, withSuggested } from '../draft/draft.ts'
import { changeDraft, extendStep, useDraft } from '../draft/store.ts'
import { recommendedPhrases } from './decisions.ts'

const LONGEST_TAG = 80
const EDGES = /^[\s,.;:!?…，。、；：！？]+|[\s,;:!?…，。、；：！？]+$/g
/** U.S. and Inc. keep their full stop. */
const FULL_STOP = /(?<!\.\p{L}|\b(?:Inc|Corp|Co|Ltd|Jr|Sr|Bros))\.+$/u

/** A row of the batch already shows its suggested tags, and one that she adds joins them. */
export async function addTags(texts: readonly string[]): Promise<void> {
  const { result } = useAnalysis.getState()
  const tags = texts.map((text) => ({ text, type: typeOf(result, text) }))
  const before = useDraft.getState()
  changeDraft((draft) => withAccepted(draft, tags, result?.language))
  const added = useDraft.getState()
  if (!before.row || before.accepted.length > 0 || added === before) return
  const shown = result ?? (await currentResult())
  const [suggested, language] = [recommendedPhrases(shown, added.rejected), shown?.language]
  if (useDraft.getState().accepted !== added.accepted) return
  extendStep((draft) =>
    withAccepted(withSuggested({ ...draft, accepted: [] }, suggested, language), tags, language),
  )
}

/** Selected words without the punctuation around them; empty if they are too many for a tag. */
export function tagOfSelection(text: string): string {
  if (text.length > LONGEST_TAG) return ''
  return text.replace(EDGES, '').replace(FULL_STOP, '')
}
