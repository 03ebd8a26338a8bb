// Chooses a headline that keeps each claim together with what qualifies it: one of the network's,
// or its best with the text's own words put back, or none.

import { consensusOf, type Finished } from './consensus.ts'
import { droppedBy, inventsNegation } from './dropped.ts'
import { isWhole } from './guard.ts'
import type { Qualifier } from './qualifiers.ts'
import { repairsOf, type Piece } from './repairs.ts'
import type { Word } from './words.ts'

export interface Written extends Finished {
  keys: string[]
}

export interface Choice<Draft> {
  draft?: Draft
  /** Empty if no headline is faithful. */
  pieces: Piece[]
  /** What the network's own choice had dropped. */
  dropped?: Qualifier
}

/** In characters. */
const LONGEST_HEADLINE = 46
/** A draft this much less likely than the best is a fragment more often than a headline. */
const LEAST_SHARE = 0.1
const MOST_REPAIRS = 3

export function chooseFaithful<Draft extends Written>(
  written: Draft[],
  words: readonly Word[],
  qualifiers: readonly Qualifier[],
): Choice<Draft> {
  const drafts = written.filter(({ keys }) => !inventsNegation(keys, words, qualifiers))
  const best = consensusOf(drafts)
  if (!best) return { pieces: [] }
  const [dropped] = droppedBy(best.keys, words, qualifiers)
  if (!dropped) return { draft: best, pieces: piecesOf(best) }

  const isRival = ({ keys, text, probability }: Draft): boolean =>
    probability > LEAST_SHARE * best.probability &&
    text.length >= best.text.length &&
    droppedBy(keys, words, qualifiers).length === 0
  // From one clause to another, the network may tie a qualifier to the wrong subject.
  const isNear = dropped.reach === 'clause' || dropped.reach === 'sentence'
  const rival = isNear ? consensusOf(drafts.filter(isRival)) : undefined
  if (rival) return { draft: rival, pieces: piecesOf(rival), dropped }
  return { draft: best, pieces: mend(piecesOf(best), words, qualifiers) ?? [], dropped }
}

function mend(
  pieces: Piece[],
  words: readonly Word[],
  qualifiers: readonly Qualifier[],
  repairsLeft = MOST_REPAIRS,
): Piece[] | undefined {
  const keys = pieces.map(({ key }) => key)
  if (keys.join('').length > LONGEST_HEADLINE) return undefined
  const faults = droppedBy(keys, words, qualifiers)
  if (faults.length === 0) return isWhole(keys) ? pieces : undefined
  if (repairsLeft === 0) return undefined
  const isDoubted = faults.some(({ kind }) => kind === 'hearsay' || kind === 'condition')
  const weightiest = faults.filter(({ kind }) => kind === faults[0]!.kind).slice(0, MOST_REPAIRS)
  for (const repaired of weightiest.flatMap((each) => repairsOf(pieces, each, words, isDoubted))) {
    const mended = mend(repaired, words, qualifiers, repairsLeft - 1)
    if (mended) return mended
  }
  return undefined
}

function piecesOf({ keys }: Written): Piece[] {
  return keys.map((key, step) => ({ key, step }))
}
