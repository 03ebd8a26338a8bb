// How a phrase is built and what stands around it. A house that tags companies without their "Ltd", or
// the ticker in brackets, shows it here, for names that its archive never had.

import { bucketOf } from '../ranking/classifier.ts'
import { hashOf } from '../sources/known-tags/terms.ts'
import type { Named } from '../story/candidate.ts'
import type { Story } from '../story/story.ts'
import { CUE_BUCKETS } from './profile.ts'

const LONG = 6
const OFTEN = 3

/** As buckets. None for an absent phrase. Its own words are left out: they only fit the archive. */
export function cuesOf({ tokens }: Story, { ranges, parts, type }: Named): Uint16Array {
  // Headlines are cased and tagged worst.
  const typical = ranges.find(({ from }) => tokens[from]!.field !== 'title') ?? ranges[0]
  if (!typical) return new Uint16Array()
  const { from, to } = typical
  const own = tokens.slice(from, to)
  const [before, first, last, after] = [tokens[from - 1], own[0]!, own.at(-1)!, tokens[to]]
  const length = Math.min(parts.length, LONG)
  const shapes = own
    .map(({ shape }) => shape[0])
    .join('')
    .replace(/(.)\1+/g, '$1+')
  const cues = [
    [type, length],
    [shapes, length],
    [shapes, before?.shape, after?.shape],
    [shapes, tokens[ranges[0]!.from]!.field, Math.min(ranges.length, OFTEN)],
    own.filter(({ startsWord }) => startsWord).map(({ pos }) => pos),
    [first.entity, last.entity, after?.entity],
    [before?.pos, first.pos, first.startsWord],
    [last.pos, after?.pos, after?.startsWord],
    [before?.key],
    [before?.key, tokens[from - 2]?.key],
    [before?.key, first.shape],
    [before?.key, after?.key],
    [after?.key],
    [after?.key, tokens[to + 1]?.key],
    [after?.key, shapes],
    [after?.key, length],
  ]
  return Uint16Array.from(cues, (cue, i) => bucketOf(hashOf(`${i} ${cue.join(' ')}`), CUE_BUCKETS))
}
