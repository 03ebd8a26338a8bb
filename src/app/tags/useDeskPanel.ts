import { showLongerList, useAnalysis } from '../analysis/store.ts'
import { pointsAt, revealPointed, setFocus, useFocus } from '../desk/focus.ts'
import { changeDraft, travel, useDraft, useHistory } from '../draft/store.ts'
import { useProfile } from '../profile/store.ts'
import { addTags } from './adding.ts'
import type { Panel } from './panel.ts'

/** The panel of the story that is open at the desk. */
export function useDeskPanel(): Panel {
  return {
    accepted: useDraft(({ accepted }) => accepted),
    rejected: useDraft(({ rejected }) => rejected),
    section: useDraft(({ section }) => section),
    analysis: useAnalysis(),
    rules: useProfile(({ profile }) => profile?.rules),
    canTravel: {
      undo: useHistory(({ undo }) => undo.length > 0),
      redo: useHistory(({ redo }) => redo.length > 0),
    },
    travel,
    changeDraft,
    addTags: (texts) => void addTags(texts),
    showLongerList,
    links: {
      explained: useFocus(({ explained }) => explained?.text),
      explain: (text) => setFocus({ explained: text === undefined ? text : { text, step: 0 } }),
      pointsAt,
      stopPointing: () => setFocus({ pointedTag: undefined }),
      revealPointed,
    },
  }
}
