// The phrases of a Chinese text that `auto` weighs. The segmenter splits many names and gets many
// parts of speech wrong, so this admits far more than the plain methods do.

import { collectRuns } from '../../extractors/candidates.ts'
import type { Lexicon } from '../../extractors/lexicon.ts'
import type { Passage } from '../../extractors/passage.ts'
import type { RankedPhrase } from '../../extractors/phrases.ts'
import { stopWords } from '../../extractors/stop-words.ts'
import { idfOf } from '../../extractors/tfidf.ts'
import type { Range } from '../../text/phrases.ts'

const MOST_CANDIDATES = 60
const MOST_WORDS = 4
const MOST_QUOTED_WORDS = 7
/** Particles, prepositions, conjunctions, pronouns and interjections. */
const FUNCTION_TAG = /^(?:u.?|[pcryeo]|r.)$/
/** Between the parts of a foreign name. */
const NAME_DOT = /^[·‧•・]$/
const OPENING = new Set('《"「『【')
const CLOSING = new Set('》"」』】')

/** `score` is a rough one, by count, rarity and place. Best first. */
export function chineseCandidates(passage: Passage, lexicon: Lexicon): RankedPhrase[] {
  const { words, tokens, titleLength } = passage
  const stops = stopWords('zh', false)
  const isSymbol = words.map(({ from }) => tokens[from]!.shape === 'symbol')
  const isContent = words.map(
    ({ identity, from }, place) =>
      !isSymbol[place] && !stops.has(identity) && !FUNCTION_TAG.test(tokens[from]!.pos),
  )
  const mayJoin = words.map(({ identity }, place) => isContent[place]! || NAME_DOT.test(identity))
  const runs = collectRuns(
    passage,
    isSymbol.map((symbol, place) => !symbol || mayJoin[place]!),
    MOST_QUOTED_WORDS,
    (run) => {
      const { from, to } = run
      if (isSymbol[from] || isSymbol[to - 1]) return false
      if (to - from > 1 && isQuoted(passage, run)) return true
      return to - from <= MOST_WORDS && !mayJoin.slice(from, to).includes(false)
    },
  )
  const rarity = words.map(({ identity }) => idfOf(identity, lexicon))
  return runs
    .filter(({ identity, places }) => {
      const run = places[0]!
      const recurs = places.length > 1 || run.to - run.from === 1
      return (
        identity.length > 1 &&
        /\p{L}/u.test(identity) &&
        (recurs || run.from < titleLength || isQuoted(passage, run))
      )
    })
    .map(({ identity, places }) => {
      const { from, to } = places[0]!
      const early = from < titleLength ? 3 : 1 + 30 / (30 + from)
      return {
        identity,
        places,
        score: (places.length * Math.max(...rarity.slice(from, to)) * early) / Math.sqrt(to - from),
      }
    })
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_CANDIDATES)
}

/** Whether the words fill a pair of quotation marks or title marks. */
export function isQuoted({ words, tokens }: Passage, { from, to }: Range): boolean {
  const [before, after] = [tokens[words[from]!.from - 1], tokens[words[to - 1]!.to]]
  return OPENING.has(before?.key ?? '') && CLOSING.has(after?.key ?? '') && before!.text !== '”'
}
