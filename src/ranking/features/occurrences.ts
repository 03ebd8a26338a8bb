// What a present phrase's occurrences say: where, how often, how it is built, and whether it stands
// on its own or only inside longer phrases.

import type { TaggedToken } from '../../tagger/labels.ts'
import type { Range } from '../../text/phrases.ts'
import type { Evidence } from '../pool.ts'
import { isNominal, spanStrength } from '../spans.ts'
import { isWholeWords } from '../spelling.ts'
import { most, ofCount, ofProbability, oneHot, share, total } from './scale.ts'

/** Later occurrences add to the count, but say nothing new about the phrase's make-up. */
const MOST_EXAMINED = 24
const ENTITY_TYPES = ['PER', 'LOC', 'ORG', 'MISC']
/** Beside the parts of speech of the first and the last word. */
const FEATURES = 27

export function occurrenceFeatures(
  { story, generation, posTags }: Evidence,
  all: Range[],
): number[] {
  if (all.length === 0) return Array<number>(FEATURES + 2 * posTags.length).fill(0)
  const { tokens } = story
  const ranges = all.slice(0, MOST_EXAMINED)
  const [first, last] = [all[0]!, all.at(-1)!]
  const inField = (field: string): number =>
    all.filter(({ from }) => tokens[from]!.field === field).length
  // Titles are tagged worst, so the first occurrence elsewhere speaks for the phrase.
  const typical =
    ranges.find((range) => tokens[range.from]!.field !== 'title' && isWholeWords(story, range)) ??
    first
  const words = tokens.slice(typical.from, typical.to)
  const strength = (range: Range): number => spanStrength(generation.spanRoles, range)
  const strongest = most(ranges, strength)
  const attention = ({ from, to }: Range): number =>
    generation.titleToContext.subarray(from, to).reduce((sum, each) => sum + each)
  return [
    ofCount(all.length),
    ofCount((all.length * 500) / (tokens.length + 100)),
    Number(inField('title') > 0),
    Number(inField('lead') > 0),
    Number(inField('body') > 0),
    ofCount(first.from) / 2,
    first.from / tokens.length,
    (last.from - first.from) / tokens.length,
    ofProbability(strongest),
    ofProbability(total(ranges, strength) / ranges.length),
    strongest * 3,
    ofProbability(total(ranges, attention)),
    share(ranges, (range) => isWholeWords(story, range)),
    ofCount(words.filter(({ startsWord }) => startsWord).length),
    share(words, ({ shape }) => shape !== 'lower'),
    share(words, isNominal),
    ...ENTITY_TYPES.map((type) =>
      share(ranges, ({ from }) => tokens[from]!.entity === `B-${type}`),
    ),
    share(ranges, ({ from }) => tokens[from]!.entity.startsWith('I')),
    share(ranges, ({ to }) => tokens[to]?.entity.startsWith('I') ?? false),
    share(ranges, ({ to }) => tokens[to - 1]!.entity !== 'O'),
    share(ranges, ({ from }) => isNominal(tokens[from - 1])),
    share(ranges, ({ to }) => isNominal(tokens[to])),
    freedom(ranges.map(({ from }) => tokens[from - 1])),
    freedom(ranges.map(({ to }) => tokens[to])),
  ].concat(
    oneHot(posTags.indexOf(words[0]!.pos), posTags.length),
    oneHot(posTags.indexOf(words.at(-1)!.pos), posTags.length),
  )
}

/** How many different neighbours the phrase has on one side. Punctuation is a new one each time. */
function freedom(neighbours: (TaggedToken | undefined)[]): number {
  return ofCount(
    new Set(neighbours.map((token, i) => (!token || token.shape === 'symbol' ? i : token.key)))
      .size,
  )
}
