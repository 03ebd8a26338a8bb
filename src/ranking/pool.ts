// Gathers what the sources offer into one pool, and what they know about each phrase into one table.

import { SOURCES } from '../sources/index.ts'
import { findTag } from '../sources/known-tags/known-tags.ts'
import type { Evidence, Features } from '../sources/source.ts'
import { isPresent, toCandidate, type Candidate, type Origin } from '../story/candidate.ts'
import { namesOf } from '../story/turns.ts'
import { toTable, type Table } from './table.ts'

export interface Pool {
  candidates: Candidate[]
  table: Table
}

export function gatherPool(evidence: Evidence): Pool {
  const { story } = evidence
  const findings = Object.values(SOURCES).map((source) => source(evidence))
  const speakers = namesOf(story)
  const pool = new Map<string, Candidate | undefined>()
  for (const { offers } of findings) {
    for (const [origin, phrases] of Object.entries(offers) as [Origin, string[][]][]) {
      for (const keys of phrases) {
        const identity = story.identityOf(keys)
        if (!pool.has(identity)) pool.set(identity, toCandidate(story, keys, origin))
        const sources = pool.get(identity)?.sources
        if (sources?.includes(origin) === false) sources.push(origin)
      }
    }
  }
  const candidates = [...pool.values()].filter(
    (each): each is Candidate =>
      each !== undefined &&
      !speakers.has(each.identity) &&
      /\p{L}/u.test(each.identity) &&
      // Only the article itself, or the lessons, can vouch that some words make a phrase.
      (isPresent(each) || findTag(evidence.lore.known, each.identity) !== undefined),
  )
  const rows = candidates.map((candidate): Features[] =>
    findings.map(({ describe }) => describe(candidate)),
  )
  return { candidates, table: toTable(rows, Object.keys(SOURCES)) }
}
