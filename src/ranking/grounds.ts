// A suggestion may be a broader topic. It is never a name, a year or an event that the story gives no
// ground for, however well it goes with the story's words.

import type { Reader } from '../languages/language.ts'
import { isPresent, type Named } from '../story/candidate.ts'
import type { Story } from '../story/story.ts'
import { wordsOf } from '../tagger/labels.ts'
import { isUnspaced } from '../tagger/unspaced.ts'
import { identityOfKeys } from '../text/phrases.ts'

interface Word {
  identity: string
  isName: boolean
}

/** Given less, the models fall back on the commonest tags of their training. */
const FEWEST_TOKENS = 8

/** These hold no name, so they need not be read. */
const PLAIN_WORDS = /^[\p{Ll} -]+$/u

/** Suggestions are known tags, so there are only so many to keep. */
const readTags = new WeakMap<Reader, Map<string, Word[]>>()

export function isGrounded(story: Story, phrase: Named): boolean {
  if (isPresent(phrase)) return true
  if (phrase.type === 'person' || story.tokens.length < FEWEST_TOKENS) return false
  if (phrase.type === 'topic' && PLAIN_WORDS.test(phrase.text)) return true
  return readTag(story.reader, phrase.text).every(
    ({ identity, isName }) =>
      (phrase.type === 'topic' && !isName) ||
      story.find(identity).some(({ from }) => !story.asides[from]),
  )
}

function readTag(reader: Reader, text: string): Word[] {
  if (!readTags.has(reader)) readTags.set(reader, new Map())
  const known = readTags.get(reader)!
  if (!known.has(text)) {
    const words = wordsOf(reader.tag({ body: text })).map((word) => ({
      identity: identityOfKeys(
        reader.keysOf(word.map((token) => token.text).join(' ')),
        reader.language.stem,
      ),
      isName: word.some(
        (token) => /[\p{Lu}\p{N}]/u.test(token.text) || (isUnspaced(token) && token.entity !== 'O'),
      ),
    }))
    known.set(
      text,
      words.filter(({ identity }) => identity !== ''),
    )
  }
  return known.get(text)!
}
