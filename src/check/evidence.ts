// The evidence that a headline belongs to its story, and that a sentence supports one of its terms.

import { most, share, total } from '../sources/scale.ts'
import { coverageOf, type Coverage } from './coverage.ts'
import { likenesses } from './likeness.ts'
import { identityAt, type Pairing } from './pairing.ts'
import { isUnsupported, type Term } from './terms.ts'

/** Shares and means are over the headline's terms. */
export interface FitEvidence extends Coverage {
  /** The share that the story has, a rare one counting more. */
  overlap: number
  /** The same, but a term counts less the later it first comes. */
  opening: number
  /** The mean log of how often the story has a term. */
  repetition: number
  /** The share of the headline's pairs of tokens that the story has. */
  pairs: number
  /** 1 if any figure or name is unsupported. */
  unsupported: number
  /** The mean surprise of a term that the story lacks: slight for one that stories often leave unsaid. */
  surprise: number
  /** The mean credit for a term that the story has: most for a rare one that often goes unsaid. */
  credit: number
  /** The mean cosine of a term and the story's nearest word; 0 without a model. */
  embedding: number
}

export interface SupportEvidence {
  /** The share of the headline that the sentence has. */
  overlap: number
  /** 1 for the first sentence, falling towards 0. */
  opening: number
  /** The log of its length in tokens. */
  length: number
  /** The cosine of the term and its nearest word; 0 without a model. */
  embedding: number
}

export interface Evidence {
  fit: FitEvidence
  support: (term: number, sentence: number) => SupportEvidence
}

/** In sentences: where a mention counts half as much as in the first. */
const HALFWAY = 4
/** How often stories lack a term that is too rare in headlines to have been counted. */
const UNSAID = { word: 0.25, name: 0.08, figure: 0.08 }

export async function gatherEvidence(pairing: Pairing, terms: readonly Term[]): Promise<Evidence> {
  const { story, models, sentences, sentenceAt, rarityAt, unsaidRate } = pairing
  const cosines = models && (await likenesses(models.generator, pairing, terms))
  const mean = meanOver(pairing, terms)
  const places = terms.map(({ mentions }) => new Set(mentions.map(({ from }) => sentenceAt[from]!)))
  const rateOf = (term: Term): number => unsaidRate(identityAt(story, term)) ?? UNSAID[term.kind]
  const perTerm = (found: boolean, valueOf: (term: Term) => number): number =>
    total(
      terms.filter(({ mentions }) => mentions.length > 0 === found),
      valueOf,
    ) / (terms.length || 1)

  const ofSentences = sentences.map(({ from, to }, s) => ({
    overlap: mean((t) => Number(places[t]!.has(s))),
    opening: earliness(s),
    length: Math.log(to - from),
  }))
  return {
    fit: {
      overlap: mean((t) => Number(places[t]!.size > 0)),
      opening: mean((t) => most([...places[t]!], earliness)),
      repetition: mean((t) => Math.log1p(places[t]!.size)),
      pairs: sharedPairs(pairing),
      unsupported: Number(terms.some(isUnsupported)),
      surprise: perTerm(false, (term) => -Math.log(rateOf(term))),
      credit: perTerm(true, (term) => rateOf(term) * rarityAt(term.from)),
      ...coverageOf(pairing, terms),
      embedding: mean((t) => most(cosines?.[t] ?? [], Number)),
    },
    support: (t, s) => ({ ...ofSentences[s]!, embedding: cosines?.[t]![s] ?? 0 }),
  }
}

/** A mean over the terms, by their index, in which a rare one counts more. */
export function meanOver(
  { rarityAt }: Pairing,
  terms: readonly Term[],
): (valueOf: (term: number) => number) => number {
  const weights = terms.map(({ from }) => rarityAt(from))
  const whole = total(weights, Number) || 1
  return (valueOf) => weights.reduce((sum, weight, t) => sum + (weight * valueOf(t)) / whole, 0)
}

function earliness(sentence: number): number {
  return HALFWAY / (HALFWAY + sentence)
}

function sharedPairs({ story, headline, find }: Pairing): number {
  const pairs = Array.from({ length: headline.to - 1 }, (_, from) => ({ from, to: from + 2 }))
  return share(
    pairs.filter(({ from, to }) =>
      story.tokens.slice(from, to).every(({ shape }) => shape !== 'symbol'),
    ),
    (pair) => find(identityAt(story, pair)).length > 0,
  )
}
