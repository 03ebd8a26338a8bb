// Gathers the candidates for `auto`: the generator's phrases, spans of the whole article, the known
// tags that it holds, and the tags of articles like it.

import type { Generation } from '../generator/generate.ts'
import { identityOfKeys, type Range } from '../text/phrases.ts'
import { tokenize } from '../text/tokens.ts'
import {
  isWellFormed,
  locate,
  withoutClosingQuote,
  type Candidate,
  type Source,
  type Story,
} from './candidate.ts'
import { generatedPhrases } from './generated.ts'
import { countsOf, findTag, spotTags, type KnownTags } from './known-tags/known-tags.ts'
import { isWholeWords } from './spelling.ts'
import { recurringChunks, strongSpans } from './spans.ts'

/** All that the models have to say about one article. */
export interface Evidence {
  story: Story
  generation: Generation
  known: KnownTags
  posTags: readonly string[]
  /** For each known tag; see `affinities`. */
  affinities: Float32Array
}

export interface Pooled extends Candidate {
  /** Its number among the known tags. */
  tag?: number
}

/** How many candidates each source may offer. */
const QUOTA = { generator: 80, spans: 40, chunks: 25, knownTags: 25, similar: 30 }

export function poolCandidates({ story, generation, known, affinities }: Evidence): Pooled[] {
  const pool = new Map<string, Pooled>()
  function offer(source: Source, keys: string[], ranges?: Range[]): void {
    const identity = identityOfKeys(keys)
    if (!pool.has(identity) && !isWellFormed(keys)) return
    const candidate = pool.get(identity) ?? {
      identity,
      keys,
      ranges: ranges ?? locate(story, identity, keys),
      sources: [],
      tag: findTag(known, identity),
    }
    const isOffered = source !== 'known-tag' || candidate.ranges.length > 0
    if (isOffered && !candidate.sources.includes(source)) candidate.sources.push(source)
    if (isOffered) pool.set(identity, candidate)
  }
  const keysOfTag = (tag: number): string[] =>
    withoutClosingQuote(tokenize(known.spellings[tag]!).map(({ key }) => key))
  const readiness = (tag: number): number => {
    const { opening, taggedOpening, body, taggedBody } = countsOf(known, tag, generation.styles)
    return (taggedOpening + taggedBody) / (opening + body + 2)
  }

  for (const { keys, ranges } of generatedPhrases(story, generation).slice(0, QUOTA.generator))
    offer('generator', keys, ranges)
  for (const [, { keys }] of strongSpans(story.tokens, generation.spanRoles).slice(0, QUOTA.spans))
    offer('article', keys)
  for (const [, { keys }] of recurringChunks(story.tokens).slice(0, QUOTA.chunks))
    offer('article', keys)
  for (const tag of best(spotTags(known.tagIndex, story.tokens).keys(), readiness, QUOTA.knownTags))
    offer('known-tag', keysOfTag(tag))
  for (const tag of best(affinities.keys(), (each) => affinities[each]!, QUOTA.similar))
    offer('similar-articles', keysOfTag(tag))

  return [...pool.values()].filter((each) => each.tag !== undefined || !isMiscut(story, each))
}

/** It only ever ends mid-word, or it drags in an article that is no part of a name: the Army. */
function isMiscut(story: Story, { ranges }: Candidate): boolean {
  return (
    ranges.length > 0 &&
    (!ranges.some((range) => isWholeWords(story, range)) ||
      ranges.some(({ from }) => story.tokens[from]!.text === 'the'))
  )
}

/** The `count` tags with the highest positive score. Few of thousands get as far as being placed. */
function best(tags: Iterable<number>, scoreOf: (tag: number) => number, count: number): number[] {
  const leaders: { tag: number; score: number }[] = []
  for (const tag of tags) {
    const score = scoreOf(tag)
    if (score <= (leaders[count - 1]?.score ?? 0)) continue
    leaders.splice(leaders.findLastIndex((other) => other.score >= score) + 1, 0, { tag, score })
    leaders.splice(count)
  }
  return leaders.map(({ tag }) => tag)
}
