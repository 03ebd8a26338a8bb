// How a phrase is shown: in the writer's own spelling where the article has it, else as usual.

import { isUnspaced } from '../tagger/unspaced.ts'
import { textOf, type Range } from '../text/phrases.ts'
import { addTo, winner } from '../text/tally.ts'
import { isWholeWords, showsCase, type Story } from './story.ts'

/** The usual spelling of a run of tokens, if a model knows one. */
export type UsualSpelling = (keys: string[]) => string | undefined

const DOUBLE_QUOTES = /(?<!\d)["“”„«»「」]/g
const NO_SPACE_BEFORE = /^(?:[.,:)]|'s)$/

/** The spelling that most occurrences have. Titles and sentence openings capitalise anything. */
export function spellPresent(story: Story, ranges: Range[]): string {
  const votes = new Map<string, number>()
  for (const range of ranges) {
    const first = story.tokens[range.from]!
    const weight = first.field === 'title' ? 1e-8 : showsCase(story, range) ? 1 : 1e-4
    addTo(votes, inTrueCase(story, range), weight)
  }
  return withoutLoneQuote(winner(votes)!)
}

/** The phrase may start within a quotation, as take-home” doses does. Apostrophes are never double. */
function withoutLoneQuote(text: string): string {
  return text.match(DOUBLE_QUOTES)?.length === 1 ? text.replace(DOUBLE_QUOTES, '') : text
}

function inTrueCase({ article, tokens }: Story, { from, to }: Range): string {
  let text = ''
  for (let i = from; i < to; i++) {
    const { field, start, end, shape } = tokens[i]!
    // Between two Chinese characters, a gap is only where the line was wrapped.
    const keepsGap = i > from && !(isUnspaced(tokens[i]!) && isUnspaced(tokens[i - 1]!))
    const typed = textOf(article, { field, start: keepsGap ? tokens[i - 1]!.end : start, end })
    text += shape === 'lower' ? typed.toLowerCase() : typed
  }
  return text
}

/** Spells the longest stretch that the article or a model knows, and goes on from there. */
export function spellAbsent(story: Story, keys: string[], usual: UsualSpelling): string {
  const { language, inScriptOf } = story.reader
  let text = ''
  for (let from = 0; from < keys.length;) {
    let to = keys.length
    let stretch = spellStretch(story, keys.slice(from, to), usual)
    while (stretch === undefined && to - from > 1)
      stretch = spellStretch(story, keys.slice(from, --to), usual)
    const isJoined = from === 0 || keys[from - 1] === '(' || NO_SPACE_BEFORE.test(keys[from]!)
    text += (isJoined ? '' : language.space) + (stretch ?? keys[from])
    from = to
  }
  return inScriptOf?.(story.tokens, text) ?? text
}

export function spellStretch(
  story: Story,
  keys: string[],
  usual: UsualSpelling,
): string | undefined {
  const isTrimmed = [keys[0]!, keys.at(-1)!].every((key) => story.identityOf([key]) !== '')
  if (!isTrimmed) return undefined
  const ranges = story
    .find(story.identityOf(keys))
    .filter((range) => story.tokens[range.to - 1]!.key === keys.at(-1))
  const telling = ranges.filter((range) => showsCase(story, range) && isWholeWords(story, range))
  if (telling.length > 0) return spellPresent(story, telling)
  return usual(keys) ?? (ranges.length > 0 ? spellPresent(story, ranges) : undefined)
}
