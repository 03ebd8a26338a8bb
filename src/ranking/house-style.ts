// Tells which way of tagging suits an article. The generator guesses from the subject, and so takes
// any hard news for that of the outlet it saw most. Spelling and typography say more about where a
// text comes from, so naive Bayes over them corrects that guess.

import type { Generation } from '../generator/generate.ts'
import { FIELDS, type Article } from '../text/article.ts'

const MARKS = [
  /[“’]/,
  /"/,
  / – /,
  /—|--/,
  /”[,.]/,
  /\b(?:colou|favou|honou|labou|neighbou|behaviou|rumou)r|\b(?:centre|metre|theatre|defence|programme)s?\b/i,
  /\b(?:color|favor|honor|labor|neighbor|behavior|rumor)|\b(?:center|meter|theater|defense)s?\b/i,
  /[a-z]{4}is(?:ed|ing|ation)\b/,
  /[a-z]{3}iz(?:e|ing|ation)/,
  /\b(?:US|UK|UN)\b/,
  /\bU\.[SKN]\b/,
  /\b(?:Mr|Ms|Mrs|Dr|Sen|Rep|Gov|Jan|Feb|Aug|Sept|Oct|Nov|Dec)\. /,
  /\d%/,
  /\bpercent\b/,
  /\d(?:m|bn|am|pm)\b/,
  /\d (?:million|billion|[ap]\.m)\b/,
]
/** Training articles are cut near this length. */
const SAMPLE_LENGTH = 3000
/** The generator's guess is never taken as surer than this to one. */
const SUREST = 3

/** For each style, the share of its articles that show each mark. */
export type MarkRates = number[][]

export function learnMarkRates(articlesByStyle: Article[][]): MarkRates {
  return articlesByStyle.map((articles) => {
    const marks = articles.map(marksOf)
    return MARKS.map(
      (_, mark) => (marks.filter((shown) => shown[mark]).length + 1) / (articles.length + 2),
    )
  })
}

/** The same phrases, with their styles mixed anew. */
export function restyle(generation: Generation, article: Article, rates: MarkRates): Generation {
  if (rates.length === 1) return generation
  const marks = marksOf(article)
  const odds = Array.from(generation.styles, (guess, style) =>
    rates[style]!.reduce(
      (product, rate, mark) => product * (marks[mark] ? rate : 1 - rate),
      guess + 1 / SUREST,
    ),
  )
  const styles = Float32Array.from(odds, (each) => each / odds.reduce((sum, other) => sum + other))
  const proposals = Array.from(generation.proposals, ([identity, proposal]) => {
    const probability = proposal.byStyle.reduce(
      (sum, each, style) => sum + each * styles[style]!,
      0,
    )
    return [identity, { ...proposal, probability }] as const
  })
  return {
    ...generation,
    styles,
    proposals: new Map(proposals.sort(([, a], [, b]) => b.probability - a.probability)),
  }
}

function marksOf(article: Article): boolean[] {
  const sample = FIELDS.map((field) => article[field]?.slice(0, SAMPLE_LENGTH)).join(' ')
  return MARKS.map((mark) => mark.test(sample))
}
