// How a phrase is shown: in the writer's own spelling where the article has it, else as usual.

import { identityOfKeys, spanOf, textOf, type Range } from '../text/phrases.ts'
import { addTo, winner } from '../text/tally.ts'
import type { Story } from './candidate.ts'

/** The usual spelling of a run of tokens, if a model knows one. */
export type UsualSpelling = (keys: string[]) => string | undefined

const NO_SPACE_BEFORE = /^(?:[.,:)]|'s)$/

/** The spelling that most occurrences have. Titles and sentence openings capitalise anything. */
export function spellPresent(story: Story, ranges: Range[]): string {
  const votes = new Map<string, number>()
  for (const range of ranges) {
    const text = textOf(story.article, spanOf(story.tokens, range))
    const isInTitle = story.tokens[range.from]!.field === 'title'
    const weight = showsCase(story, range) ? 1 : isInTitle ? 1e-8 : 1e-4
    addTo(votes, text, weight)
  }
  return winner(votes)!
}

export function spellAbsent(story: Story, keys: string[], usual: UsualSpelling): string {
  const known = usual(keys)
  if (known === undefined) return spellInStretches(story, keys, usual)
  if (keys.length > 2 && opensInLowerCase(story, keys))
    return known[0]!.toLowerCase() + known.slice(1)
  if (keys.length === 1 || /[^\p{Ll}\p{N} ]/u.test(known)) return known
  // Some outlets lower-case their tags, names and all, so the parts are looked up for capitals.
  return spellInStretches(story, keys, (part) => {
    if (part.length === keys.length) return undefined
    return part.length === 1 ? usual(part)?.toLowerCase() : usual(part)
  })
}

/** Some outlets start every tag with a capital. The article may show that its first words have none. */
function opensInLowerCase({ find, tokens }: Story, keys: string[]): boolean {
  return find(identityOfKeys(keys.slice(0, 2))).some(({ from }) => tokens[from]!.shape === 'lower')
}

/** Spells the longest stretch that the article or a model knows, and goes on from there. */
function spellInStretches(story: Story, keys: string[], usual: UsualSpelling): string {
  let text = ''
  for (let from = 0; from < keys.length;) {
    let to = keys.length
    let stretch = spellStretch(story, keys.slice(from, to), usual)
    while (stretch === undefined && to - from > 1)
      stretch = spellStretch(story, keys.slice(from, --to), usual)
    const isJoined = from === 0 || keys[from - 1] === '(' || NO_SPACE_BEFORE.test(keys[from]!)
    text += (isJoined ? '' : ' ') + (stretch ?? keys[from])
    from = to
  }
  return text
}

export function spellStretch(
  story: Story,
  keys: string[],
  usual: UsualSpelling,
): string | undefined {
  const identity = identityOfKeys(keys)
  const isTrimmed = [keys[0]!, keys.at(-1)!].every((key) => identityOfKeys([key]) !== '')
  if (!isTrimmed) return undefined
  const ranges = story
    .find(identity)
    .filter((range) => story.tokens[range.to - 1]!.key === keys.at(-1))
  const telling = ranges.filter((range) => showsCase(story, range) && isWholeWords(story, range))
  if (telling.length > 0) return spellPresent(story, telling)
  return usual(keys) ?? (ranges.length > 0 ? spellPresent(story, ranges) : undefined)
}

export function isWholeWords({ tokens }: Story, { from, to }: Range): boolean {
  return tokens[from]!.startsWord && (tokens[to]?.startsWord ?? true)
}

export function showsCase({ tokens }: Story, { from }: Range): boolean {
  const { field, sentence, shape } = tokens[from]!
  return shape === 'lower' || (field !== 'title' && sentence === tokens[from - 1]?.sentence)
}
