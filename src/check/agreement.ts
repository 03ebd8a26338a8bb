// Whether a figure of the story bears out one of the headline.

import type { UnitKind } from '../languages/wording.ts'
import { most } from '../sources/scale.ts'
import type { Figure, Quantity } from './figures.ts'
import type { Unit } from './numerals.ts'

/** Shares of the headline's figure: the most that rounding, or a word such as "over", may hide. */
const SLACK = { rounded: 0.06, hedged: 0.25 }
/** Below this, a whole number of things is given exactly unless a word says otherwise. */
const EXACT_BELOW = 100
/** A headline never drops these units, so their figures bear out no count of things. */
const MEASURES: UnitKind[] = ['percent', 'length', 'area', 'mass', 'time', 'date']

/** In years. Any two years that a story names are likely to be less far apart. */
const SHORTEST_SPAN = 5
const YEARS: Unit = { kind: 'time', size: 8760 }

/** Any story is likely to have such a number somewhere: up to this, or a round one below 100. */
const COMMON_UP_TO = 31

/**
 * The story's figures that bear one out. A common number is no support by coincidence: "2 tourists"
 * has none in "2 hours" when the story says "4 tourists".
 */
export function supportFor(claimed: Figure, told: readonly Figure[]): Figure[] {
  const agreeing = told.filter((fact) => bearsOut(fact, claimed))
  if (agreeing.length === 0) return yearsSince(claimed, told)
  const isOfTheSame = ({ neighbours }: Figure): boolean =>
    neighbours.some((neighbour) => claimed.neighbours.includes(neighbour))
  const isOnTheSubject = ({ subjects }: Figure): boolean =>
    subjects.some((subject) => claimed.subjects.includes(subject))
  for (const isClose of [isOfTheSame, isOnTheSubject])
    if (agreeing.some(isClose)) return agreeing.filter(isClose)
  const { value, step } = claimed.readings[0]!
  const isCommon = value <= COMMON_UP_TO || (value < EXACT_BELOW && value < 10 * step)
  return isCommon && told.some((fact) => fact.isStated && isOfTheSame(fact)) ? [] : agreeing
}

/** "In nine years" is borne out by 2015, in a story whose latest year is 2024. */
function yearsSince(claimed: Figure, told: readonly Figure[]): Figure[] {
  const yearOf = ({ readings: [first] }: Figure): number => (first!.isYear ? first!.value : 0)
  const latest = most(told, yearOf)
  const spans = claimed.readings.filter(({ unit }) => unit && isOfYears(unit.kind))
  return told.filter((fact) => {
    const value = latest - yearOf(fact)
    const span = { value, step: 1, unit: YEARS, counts: false }
    return yearOf(fact) > 0 && value >= SHORTEST_SPAN && spans.some((claim) => agrees(claim, span))
  })
}

function bearsOut(told: Figure, claimed: Figure): boolean {
  // "First" and "one" are everywhere, and name no day.
  if (!told.isStated && claimed.readings.every(isDate) && !told.readings.some(isDate)) return false
  return claimed.readings.some((claim) => told.readings.some((fact) => agrees(claim, fact)))
}

function agrees(claim: Quantity, fact: Quantity): boolean {
  if (!measureAlike(claim, fact)) return false
  const size =
    claim.unit && claim.unit.kind === fact.unit?.kind ? fact.unit.size / claim.unit.size : 1
  const gap = fact.value * size - claim.value
  if (Math.abs(gap) <= 1e-9 * claim.value) return true
  if ([claim, fact].some((each) => each.isYear || isDate(each))) return false

  if (claim.hedge) {
    const reach = Math.min(Math.max(claim.step, SLACK.rounded * claim.value), reachOf(claim))
    const isOnItsSide = claim.hedge === 'about' || gap > 0 === (claim.hedge === 'over')
    return isOnItsSide && Math.abs(gap) < reach
  }
  if (!claim.unit && fact.unit?.kind === 'percent') return false
  if (claim.value < EXACT_BELOW && Number.isInteger(fact.value * size)) return false
  // A headline may round, or simply drop the last digits.
  const isRounded = gap >= -claim.step / 2 && gap < claim.step
  return isRounded && Math.abs(gap) <= SLACK.rounded * claim.value
}

/** Over 300 may be 370, over 100 may be 190, and over 2 hours may be 2.9. */
function reachOf({ value, step, hedge }: Quantity): number {
  if (value === step) return hedge === 'over' ? value : value / 2
  return Math.max(SLACK.hedged * value, Math.min(step, 1))
}

function measureAlike(claim: Quantity, fact: Quantity): boolean {
  const [claimed, told] = [claim.unit?.kind, fact.unit?.kind]
  if (claimed && told) return claimed === told || [claimed, told].every(isOfYears)
  if (told) return !(claim.counts && MEASURES.includes(told))
  return !(claimed && fact.counts && MEASURES.includes(claimed))
}

function isDate({ unit }: Quantity): boolean {
  return unit?.kind === 'date'
}

/** 11 years may be an age. */
function isOfYears(kind: UnitKind): boolean {
  return kind === 'age' || kind === 'time'
}
