import type { Tagging } from '../../formats/export.ts'
import { currentResult } from '../analysis/store.ts'
import { useDraft } from '../draft/store.ts'
import { useProfile } from '../profile/store.ts'
import { finalSections, finalTags } from './decisions.ts'

/** The open story and its tags, once the analysis has caught up with the text. */
export async function currentTagging(): Promise<Tagging> {
  const result = await currentResult()
  const draft = useDraft.getState()
  return {
    article: draft.article,
    language: result?.language ?? draft.language ?? 'und',
    keyphrases: finalTags(result, draft, useProfile.getState().profile?.rules),
    sections: finalSections(result?.sections, draft),
  }
}
