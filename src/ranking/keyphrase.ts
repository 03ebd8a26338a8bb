import type { Span } from '../text/article.ts'
import type { KeyphraseType } from '../text/standard.ts'

export interface Keyphrase {
  /** A present phrase is spelled as the article spells it, but only names keep capitals. */
  text: string
  /** `present` phrases stand in the article; `absent` ones are suggested for it. */
  kind: 'present' | 'absent'
  type: KeyphraseType
  /** From 0 to 1. With `auto`, the chance that an editor keeps it. */
  score: number
  /** Every mention, short forms of a name included, in reading order; empty for an absent phrase. */
  spans: Span[]
}
