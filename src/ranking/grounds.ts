// A suggestion may be a broader topic. It is never a name, a year or an event that the story gives no
// ground for, however well it goes with the story's words.

import { isPresent, type Named } from '../story/candidate.ts'
import type { Story } from '../story/story.ts'
import { isUnspaced } from '../tagger/unspaced.ts'
import { wordsOf } from '../tagger/labels.ts'

/** Given less, the models fall back on the commonest tags of their training. */
const FEWEST_TOKENS = 8

export function isGrounded(story: Story, phrase: Named): boolean {
  if (isPresent(phrase)) return true
  if (phrase.type === 'person' || story.tokens.length < FEWEST_TOKENS) return false
  return wordsOf(story.reader.tag({ body: phrase.text })).every((word) => {
    const isName = word.some(
      (token) => /[\p{Lu}\p{N}]/u.test(token.text) || (isUnspaced(token) && token.entity !== 'O'),
    )
    if (phrase.type === 'topic' && !isName) return true
    const identity = story.identityOf(word.map(({ key }) => key))
    return identity === '' || story.find(identity).some(({ from }) => !story.asides[from])
  })
}
