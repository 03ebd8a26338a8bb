// Where a story has a name, in any of its forms: UN for United Nations, Israeli for Israel, 北大 for 北京大学.

import { isHonorific } from '../ranking/honorifics.ts'
import { isWholeWords, keysAt } from '../story/story.ts'
import { isCapital } from '../tagger/casing.ts'
import { isUnspaced } from '../tagger/unspaced.ts'
import { withoutAccents } from '../text/fold.ts'
import type { Range } from '../text/phrases.ts'
import { aliasesOf, isKnownName, knownAliasesIn, namesNothing, placesWithin } from './aliases.ts'
import { identityAt, runsOf, wordsIn, type Pairing } from './pairing.ts'

type Form = (pairing: Pairing, name: Range) => Range[]

const FORMS: Form[] = [
  asWritten,
  byAlias,
  spelledOut,
  byInitials,
  byStem,
  byClipping,
  byCharacters,
  bySurname,
  byPlaceWithin,
]
/** How many characters a Chinese abbreviation may skip at a time. */
const WIDEST_GAP = 4
const SHORTEST_STEM = 3
/** Two syllables or a hyphen, within one token. */
const FOREIGN = /[aeiouy][^aeiouy\P{ASCII}]+[aeiouy]|\p{Pd}/iu

/** None unless the story has the whole name, or else each of its words. */
export function mentionsOfName(pairing: Pairing, name: Range): Range[] {
  const { tokens } = pairing.story
  const whole = inAnyForm(pairing, name)
  // The Vietnamese tagger may take a run of foreign words for one.
  const isForeign = (at: number): boolean => FOREIGN.test(tokens[at]!.text)
  const words = runsOf(
    name,
    (at) => !tokens[at]!.startsWord && !isForeign(at) && !isForeign(at - 1),
  )
  if (whole.length > 0 || words.length === 1) return whole
  // Any story has the odd character of a Chinese name.
  const isCharacter = ({ from, to }: Range): boolean => to - from === 1 && isUnspaced(tokens[from]!)
  if (words.some(isCharacter) && isKnownName(pairing, identityAt(pairing.story, name))) return []
  return allOf(words.map((word) => inAnyForm(pairing, word)))
}

function allOf(each: Range[][]): Range[] {
  return each.every(({ length }) => length > 0) ? each.flat() : []
}

function inAnyForm(pairing: Pairing, name: Range): Range[] {
  for (const form of FORMS) {
    const mentions = form(pairing, name)
    if (mentions.length > 0) return mentions
  }
  return []
}

function asWritten({ story, find }: Pairing, name: Range): Range[] {
  return find(identityAt(story, name))
}

function byAlias(pairing: Pairing, name: Range): Range[] {
  const identity = identityAt(pairing.story, name)
  return asNames(pairing, [...aliasesOf(pairing, identity), ...knownAliasesIn(pairing, identity)])
}

/** A story from Bangkok bears out Thailand. */
function byPlaceWithin(pairing: Pairing, name: Range): Range[] {
  return asNames(pairing, placesWithin(pairing, identityAt(pairing.story, name)))
}

/** One syllable or character is a name only as a word of its own, written or tagged as one. */
function asNames({ story, find }: Pairing, identities: readonly string[]): Range[] {
  return identities.flatMap(find).filter((range) => {
    const { shape, entity, key } = story.tokens[range.from]!
    if (range.to - range.from > 1 || key.length > 5 || shape === 'upper') return true
    return isWholeWords(story, range) && (isCapital(shape) || entity !== 'O')
  })
}

/** The headline has UBND, and the story ủy ban nhân dân. Small words may give no letter. */
function spelledOut({ story, sentences }: Pairing, name: Range): Range[] {
  const { tokens } = story
  const { text } = tokens[name.from]!
  if (name.to - name.from > 1 || !/\p{Lu}.*\p{Lu}/u.test(text)) return []
  const letters = bare(text.replace(/s$/, '')).replace(/\P{L}/gu, '')
  return sentences.flatMap((sentence) =>
    startsIn(sentence).flatMap((from) => {
      let [to, spelled] = [from, 0]
      for (; to < sentence.to && spelled < letters.length && to - from < 2 * letters.length; to++) {
        const token = tokens[to]!
        if (bare(token.key[0]!) === letters[spelled]) spelled++
        else if (spelled === 0 || token.key.length > 3 || isCapital(token.shape)) break
      }
      // Two or three everyday words in a row spell almost anything.
      const capitals = tokens.slice(from, to).filter(({ shape }) => isCapital(shape)).length
      const isOneWord =
        to > from && wordsIn(story, { from, to }).length === 1 && isWholeWords(story, { from, to })
      const isLikely = isOneWord || capitals >= Math.min(2, 4 - letters.length)
      return spelled === letters.length && isLikely ? { from, to } : []
    }),
  )
}

function byInitials({ story, find }: Pairing, name: Range): Range[] {
  const initials = keysAt(story, name).map((key) => key[0])
  if (initials.length < 2 || isUnspaced(story.tokens[name.from]!)) return []
  const acronym = story.identityOf(story.reader.keysOf(initials.join('').toUpperCase()))
  return find(acronym).filter(({ from }) => story.tokens[from]!.shape === 'upper')
}

/** Israeli and Israel, Mbappe and Mbappé, Man and Manchester, and each name in anti-US or US-Iran. */
function byStem(pairing: Pairing, name: Range): Range[] {
  const { story, wording, sentences } = pairing
  const { tokens } = story
  const token = tokens[name.from]!
  if (name.to - name.from > 1 || isUnspaced(token)) return []
  function stemsOf(part: string): string[] {
    const word = story.reader.language.stem(bare(part.replace(/(?<=\p{Lu})s$/u, '')))
    return [word, word.replace(wording.nameEnding ?? '', '')]
  }
  const told = sentences
    .flatMap(startsIn)
    .filter((at) => isCapital(tokens[at]!.shape))
    .map((from) => ({ from, to: from + 1, stems: namedParts(pairing, from).flatMap(stemsOf) }))

  function mentionsOf(part: string): Range[] {
    const isShort = part.length < SHORTEST_STEM || /\d|\p{Lu}{2}/u.test(part)
    const stems = stemsOf(part).filter((stem, i) => i === 0 || stem.length >= SHORTEST_STEM)
    const whole = stems[0]!
    const isForm = (other: string): boolean =>
      stems.includes(other) ||
      (!isShort && other.startsWith(whole) && other.length > whole.length + 3)
    const identity = story.identityOf(story.reader.keysOf(part))
    return [
      ...told.filter((word) => word.stems.some(isForm)),
      ...asNames(pairing, [identity, ...aliasesOf(pairing, identity)]),
    ]
  }
  return allOf(namedParts(pairing, name.from).map(mentionsOf))
}

/** What stands between a token's hyphens, if it has a capital or a digit and is no mere prefix. */
export function namedParts(pairing: Pairing, at: number): string[] {
  return pairing.story.tokens[at]!.text.split(/\p{Pd}/u).filter(
    (part) => /\p{Lu}|\d/u.test(part) && !namesNothing(pairing, part.toLowerCase()),
  )
}

/** Win11 for Windows 11. */
function byClipping({ story, find }: Pairing, name: Range): Range[] {
  const [, letters, digits] = /^(\p{L}{3,})(\d+)$/u.exec(identityAt(story, name)) ?? []
  if (!letters) return []
  return find(digits!)
    .filter(({ from }) => story.tokens[from - 1]!.key.startsWith(letters))
    .map(({ from, to }) => ({ from: from - 1, to }))
}

/** A Chinese name is shortened by leaving characters out, and two are joined by their first: 中美. */
function byCharacters(pairing: Pairing, name: Range): Range[] {
  const { story, sentenceAt, find } = pairing
  if (!isUnspaced(story.tokens[name.from]!)) return []
  const [first, ...rest] = keysAt(story, name)
  const spread = find(first!).flatMap(({ from }) => {
    let to = from + 1
    for (const key of rest) {
      const skipped = keysAt(story, { from: to, to: to + WIDEST_GAP + 1 }).indexOf(key)
      if (skipped < 0) return []
      to += skipped + 1
    }
    return sentenceAt[to - 1] === sentenceAt[from] ? { from, to } : []
  })
  if (spread.length > 0) return spread
  return allOf(runsOf(name, () => false).map((character) => byAlias(pairing, character)))
}

/** The headline has Donald Trump and the story only Trump, with no other given name. */
function bySurname({ story, find }: Pairing, name: Range): Range[] {
  const { tokens } = story
  const last = { from: name.to - 1, to: name.to }
  const isPerson = tokens[last.from]!.entity === 'I-PER' && !isUnspaced(tokens[last.from]!)
  const mentions = isPerson ? find(identityAt(story, last)) : []
  const isOtherName = (at: number): boolean =>
    tokens[at]?.shape === 'capitalised' && !isHonorific(story, [tokens[at].key])
  const standsAlone = ({ from, to }: Range): boolean => ![from - 1, to].some(isOtherName)
  return mentions.every(standsAlone) ? mentions : []
}

function bare(text: string): string {
  return withoutAccents(text.toLowerCase())
}

function startsIn({ from, to }: Range): number[] {
  return Array.from({ length: to - from }, (_, i) => from + i)
}
