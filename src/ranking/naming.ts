// Gives a scored phrase its spelling and its type.

import type { Vocabulary } from '../generator/vocabulary.ts'
import { findTag } from '../sources/known-tags/known-tags.ts'
import { isPresent, type Named, type Scored } from '../story/candidate.ts'
import { typeOfRanges } from '../story/entities.ts'
import { spellAbsent, spellPresent, type UsualSpelling } from '../story/spelling.ts'
import { showsCase, type Story } from '../story/story.ts'
import type { Ranker } from './file.ts'
import { typeOf } from './types.ts'

/** Whichever of these there are. With none, a phrase is typed as the tagger has it. */
export interface Namers {
  ranker?: Pick<Ranker, 'lore' | 'types'>
  vocabulary?: Vocabulary
  spanRoles?: Float32Array
}

export function usualSpelling(story: Story, { ranker, vocabulary }: Namers): UsualSpelling {
  const known = ranker?.lore.known
  return (keys) =>
    known?.spellings[findTag(known, story.identityOf(keys)) ?? -1] ??
    vocabulary?.spellings[vocabulary.ids.get(keys.join(' ')) ?? -1]
}

export function name<Phrase extends Scored>(
  story: Story,
  phrase: Phrase,
  namers: Namers,
): Phrase & Named {
  const { ranker, spanRoles } = namers
  const type = ranker
    ? typeOf(story, phrase, ranker.types, spanRoles)
    : typeOfRanges(story.tokens, phrase.ranges)
  const text = isPresent(phrase)
    ? spellPresent(story, phrase.ranges)
    : spellAbsent(story, phrase.keys, usualSpelling(story, namers))
  const isEveryday = ranker && type === 'topic' && onlyOpensSentences(story, phrase)
  return Object.assign({}, phrase, {
    type,
    text: isEveryday ? text[0]!.toLowerCase() + text.slice(1) : text,
  })
}

/** Then its capital is no sign of a name, unless more follow or the tagger took it for one. */
function onlyOpensSentences(story: Story, { ranges }: Scored): boolean {
  return (
    ranges.length > 0 &&
    ranges.every((range) => {
      const [first, ...rest] = story.tokens.slice(range.from, range.to)
      const isPlain = /^\p{Lu}[\p{Ll}\p{M}]+$/u.test(first!.text) && first!.entity === 'O'
      return isPlain && !showsCase(story, range) && rest.every(({ shape }) => shape === 'lower')
    })
  )
}
