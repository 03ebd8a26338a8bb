// Whether a figure of the story bears out one of the headline.

import type { UnitKind } from '../languages/wording.ts'
import type { Figure, Quantity } from './figures.ts'

/** Shares of the headline's figure: the most that rounding, or a word such as "over", may hide. */
const SLACK = { rounded: 0.06, hedged: 0.25 }
/** Below this, a whole number of things is given exactly unless a word says otherwise. */
const EXACT_BELOW = 100
/** A headline never drops these units, so their figures bear out no count of things. */
const MEASURES: UnitKind[] = ['percent', 'length', 'area', 'mass', 'time', 'date']

/** Any story is likely to have such a number somewhere: up to this, or a round one below 100. */
const COMMON_UP_TO = 31

/**
 * The story's figures that bear one out. A common number is no support by coincidence: "2 tourists"
 * has none in "2 hours" when the story says "4 tourists".
 */
export function supportFor(claimed: Figure, told: readonly Figure[]): Figure[] {
  const agreeing = told.filter((fact) => bearsOut(fact, claimed))
  const isOfTheSame = ({ neighbours }: Figure): boolean =>
    neighbours.some((neighbour) => claimed.neighbours.includes(neighbour))
  const closest = agreeing.filter(isOfTheSame)
  if (closest.length > 0) return closest
  const { value, step } = claimed.readings[0]!
  const isCommon = value <= COMMON_UP_TO || (value < EXACT_BELOW && value < 10 * step)
  return isCommon && told.some((fact) => fact.isStated && isOfTheSame(fact)) ? [] : agreeing
}

function bearsOut(told: Figure, claimed: Figure): boolean {
  return claimed.readings.some((claim) => told.readings.some((fact) => agrees(claim, fact)))
}

function agrees(claim: Quantity, fact: Quantity): boolean {
  if (!measureAlike(claim, fact)) return false
  const size =
    claim.unit && claim.unit.kind === fact.unit?.kind ? fact.unit.size / claim.unit.size : 1
  const gap = fact.value * size - claim.value
  if (Math.abs(gap) <= 1e-9 * claim.value) return true
  if (claim.step === 0 || fact.step === 0 || fact.unit?.kind === 'date') return false

  if (claim.hedge) {
    const reach = Math.min(Math.max(claim.step, SLACK.rounded * claim.value), reachOf(claim))
    const isOnItsSide = claim.hedge === 'about' || gap > 0 === (claim.hedge === 'over')
    return isOnItsSide && Math.abs(gap) < reach
  }
  if (claim.value < EXACT_BELOW && Number.isInteger(fact.value * size)) return false
  // A headline may round, or simply drop the last digits.
  const isRounded = gap >= -claim.step / 2 && gap < claim.step
  return isRounded && Math.abs(gap) <= SLACK.rounded * claim.value
}

/** Over 100 may be 120, and over 2 hours may be 2.9. */
function reachOf({ value, step }: Quantity): number {
  return Math.max(SLACK.hedged * value, value === step ? value / 2 : Math.min(step, 1))
}

function measureAlike(claim: Quantity, fact: Quantity): boolean {
  const [claimed, told] = [claim.unit?.kind, fact.unit?.kind]
  if (claimed && told) return claimed === told || [claimed, told].every(isOfYears)
  if (told) return !(claim.counts && MEASURES.includes(told))
  return !(claimed && fact.counts && MEASURES.includes(claimed))
}

/** 11 years may be an age. */
function isOfYears(kind: UnitKind): boolean {
  return kind === 'age' || kind === 'time'
}
