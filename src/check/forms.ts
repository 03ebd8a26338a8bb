// Where a story has a name, in any of its forms: UN for United Nations, Israeli for Israel, 北大 for 北京大学.

import type { Reader } from '../languages/language.ts'
import { entriesOf } from '../languages/wording.ts'
import { isHonorific } from '../ranking/honorifics.ts'
import { isWholeWords, keysAt } from '../story/story.ts'
import { isCapital } from '../tagger/casing.ts'
import { isUnspaced } from '../tagger/unspaced.ts'
import { withoutAccents } from '../text/fold.ts'
import type { Range } from '../text/phrases.ts'
import { identityAt, runsOf, wordsIn, type Pairing } from './pairing.ts'

type Form = (pairing: Pairing, name: Range) => Range[]

const FORMS: Form[] = [asWritten, byAlias, spelledOut, byInitials, byStem, byCharacters, bySurname]
/** How many characters a Chinese abbreviation may skip at a time. */
const WIDEST_GAP = 4
const SHORTEST_STEM = 3

const aliasLists = new WeakMap<Reader, string[][]>()

/** None unless the story has the whole name, or else each of its words. */
export function mentionsOfName(pairing: Pairing, name: Range): Range[] {
  const whole = inAnyForm(pairing, name)
  const words = wordsIn(pairing.story, name)
  if (whole.length > 0 || words.length === 1) return whole
  const each = words.map((word) => inAnyForm(pairing, word))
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

/** The identities of a name's other forms. */
export function aliasesOf({ story, wording }: Pairing, identity: string): string[] {
  const { reader, identityOf } = story
  if (!aliasLists.has(reader)) {
    const lists = entriesOf(wording.aliases).map((entry) => entry.split('='))
    aliasLists.set(
      reader,
      lists.map((forms) => forms.map((form) => identityOf(reader.keysOf(form)))),
    )
  }
  return aliasLists.get(reader)!.find((forms) => forms.includes(identity)) ?? []
}

function byAlias(pairing: Pairing, name: Range): Range[] {
  const { story, find } = pairing
  // One syllable or character is a name only where it is written or tagged as one.
  const isName = ({ from, to }: Range): boolean => {
    const { shape, entity, key, startsWord } = story.tokens[from]!
    return to - from > 1 || key.length > 5 || isCapital(shape) || (entity !== 'O' && startsWord)
  }
  return aliasesOf(pairing, identityAt(story, name)).flatMap(find).filter(isName)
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

/** Israeli and Israel, Mbappe and Mbappé, Man and Manchester, and either half of Russia-Ukraine. */
function byStem({ story: { tokens }, wording, sentences }: Pairing, name: Range): Range[] {
  const token = tokens[name.from]!
  if (name.to - name.from > 1 || isUnspaced(token)) return []
  const stemsOf = (text: string): string[] =>
    text
      .split(/\p{Pd}/u)
      .filter(
        (part, i) => i === 0 || /\p{Lu}/u.test(text) === /\p{Lu}/u.test(part) || /\d/.test(part),
      )
      .map((part) => bare(part).replace(wording.nameEnding ?? '', ''))
  const named = sentences.flatMap(startsIn).filter((at) => isCapital(tokens[at]!.shape))
  const told = named.map((at) => stemsOf(tokens[at]!.text))
  const each = stemsOf(token.text).map((stem) => {
    const isForm = (other: string): boolean =>
      other === stem ||
      (!/\d/.test(stem) && other.startsWith(stem) && other.length > stem.length + 3)
    return stem.length < SHORTEST_STEM ? [] : named.filter((_, i) => told[i]!.some(isForm))
  })
  if (each.some(({ length }) => length === 0)) return []
  return each.flat().map((from) => ({ from, to: from + 1 }))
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
  const each = runsOf(name, () => false).map((character) => byAlias(pairing, character))
  return each.every(({ length }) => length > 0) ? each.flat() : []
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
