// The article's names and noun groups as the tagger sees them, and how any phrase is built. The whole
// article counts alike here, however long it is.

import { isNominal, isWholeWords, type Story } from '../story/story.ts'
import { isCapital } from '../tagger/casing.ts'
import type { Range } from '../text/phrases.ts'
import { ballot } from './ballot.ts'
import { examined, ofCount, oneHot, share } from './scale.ts'
import type { Evidence, Findings } from './source.ts'

const QUOTA = 30
const LONGEST = 12
const IN_TITLE = 2.5
const NAME_STARTS = ['B-PER', 'B-LOC', 'B-ORG', 'B-MISC']

export function chunks({ story }: Evidence): Findings {
  const { tokens, reader } = story
  const posAt = (at = -1): readonly number[] =>
    oneHot(reader.posTags.indexOf(tokens[at]?.pos ?? ' '), reader.posTags.length)
  const isCapitalAt = (at: number, beside: number): boolean =>
    tokens[at]?.sentence === tokens[beside]!.sentence && isCapital(tokens[at].shape)
  return {
    offers: { article: recurringChunks(story) },
    describe({ ranges: all }) {
      const ranges = examined(all)
      // Titles are tagged worst, so the first occurrence elsewhere speaks for the phrase.
      const typical =
        ranges.find(
          (range) => tokens[range.from]!.field !== 'title' && isWholeWords(story, range),
        ) ?? ranges[0]
      const places: number[] = []
      if (typical) for (let at = typical.from; at < typical.to; at++) places.push(at)
      return {
        startsWord: share(ranges, ({ from }) => tokens[from]!.startsWord),
        endsWord: share(ranges, ({ to }) => tokens[to]?.startsWord ?? true),
        words: ofCount(places.filter((at) => tokens[at]!.startsWord).length),
        capitals: share(places, (at) => isCapital(tokens[at]!.shape)),
        acronym: share(places, (at) => tokens[at]!.shape === 'upper'),
        nominal: share(places, (at) => isNominal(story, at)),
        punctuated: places.some((at) => tokens[at]!.shape === 'symbol'),
        entity: NAME_STARTS.map((start) =>
          share(ranges, ({ from }) => tokens[from]!.entity === start),
        ),
        startsInName: share(ranges, ({ from }) => tokens[from]!.entity[0] === 'I'),
        stopsInName: share(ranges, ({ to }) => tokens[to]?.entity[0] === 'I'),
        endsOnName: share(ranges, ({ to }) => tokens[to - 1]!.entity !== 'O'),
        nominalBefore: share(ranges, ({ from }) => isNominal(story, from - 1)),
        nominalAfter: share(ranges, ({ to }) => isNominal(story, to)),
        capitalBefore: share(ranges, ({ from }) => isCapitalAt(from - 1, from)),
        capitalAfter: share(ranges, ({ to }) => isCapitalAt(to, to - 1)),
        quoted: share(ranges, (range) => isQuoted(story, range)),
        firstPos: posAt(places[0]),
        lastPos: posAt(places.at(-1)),
      }
    },
  }
}

/** Whether it fills a pair of quotation marks, title marks or brackets. */
function isQuoted({ tokens }: Story, { from, to }: Range): boolean {
  return /^["'《(]$/.test(tokens[from - 1]?.key ?? '') && /^["'》)]$/.test(tokens[to]?.key ?? '')
}

function recurringChunks(story: Story): string[][] {
  const { tokens, joins } = story
  const votes = ballot(story)
  const kinds: ((at: number) => boolean)[] = [
    (at) => tokens[at]!.entity !== 'O',
    (at) => isCapital(tokens[at]!.shape),
    (at) => isNominal(story, at),
  ]
  for (const belongs of kinds) {
    for (let from = 0, to = 1; from < tokens.length; from = to++) {
      if (!belongs(from)) continue
      const { sentence, field } = tokens[from]!
      while (tokens[to]?.sentence === sentence && (belongs(to) || joins[to])) to++
      const weight = Math.min(to - from, 3) * (field === 'title' ? IN_TITLE : 1)
      if (to - from <= LONGEST) votes.cast({ from, to }, weight)
    }
  }
  return votes.leaders(QUOTA)
}
