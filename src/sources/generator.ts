// The phrases that the generator writes. On their own they are the `generator` method.

import type { Generation } from '../generator/generate.ts'
import {
  isPresent,
  shorterRuns,
  toCandidate,
  type Candidate,
  type Scored,
} from '../story/candidate.ts'
import type { Story } from '../story/story.ts'
import { most, ofCount, ofProbability, total } from './scale.ts'
import type { Evidence, Findings } from './source.ts'

const QUOTA = 70

/** Likeliest first. */
export function generatedPhrases(
  story: Story,
  { proposals }: Generation,
  limit = Infinity,
): Scored[] {
  const phrases: Scored[] = []
  for (const { keys, probability } of proposals.values()) {
    const candidate = toCandidate(story, keys, 'generator')
    if (!candidate || (!isPresent(candidate) && stutters(candidate))) continue
    if (phrases.push(Object.assign(candidate, { score: probability })) === limit) break
  }
  return phrases
}

/** A decoder's typical slip: a token written twice, or punctuation strung between words. */
function stutters({ keys }: Candidate): boolean {
  return new Set(keys).size < keys.length || keys.some((key) => /^[,:"']$/.test(key))
}

export function generator({ story, generation }: Evidence): Findings {
  const written = generatedPhrases(story, generation, QUOTA)
  const places = new Map(written.map(({ identity }, place) => [identity, place]))
  const around = new Map<string, Scored[]>()
  for (const phrase of written) {
    for (const run of shorterRuns(phrase)) around.set(run, [...(around.get(run) ?? []), phrase])
  }
  const scoreOf = ({ score }: Scored): number => score
  const mass = total(written, scoreOf)
  return {
    offers: { generator: written.map(({ keys }) => keys) },
    describe(candidate) {
      const probability = generation.proposals.get(candidate.identity)?.probability ?? 0
      const longer = around.get(candidate.identity) ?? []
      const shorter = [...shorterRuns(candidate)]
        .map((run) => places.get(run))
        .filter((place) => place !== undefined)
        .sort((a, b) => a - b)
        .map((place) => written[place]!)
      return {
        logProbability: ofProbability(probability),
        probability: 5 * Math.sqrt(probability),
        besideBest: probability / (written[0]?.score ?? 1),
        place: ofCount(places.get(candidate.identity) ?? 2 * QUOTA),
        longerMass: ofProbability(total(longer, scoreOf)),
        longerBest: 5 * Math.sqrt(most(longer, scoreOf)),
        longerCount: ofCount(longer[0]?.ranges.length ?? 0),
        shorterMass: ofProbability(total(shorter, scoreOf)),
        shorterBest: 5 * Math.sqrt(most(shorter, scoreOf)),
        shorterCount: ofCount(shorter[0]?.ranges.length ?? 0),
        beamMass: 2 * mass,
        beamBest: 5 * (written[0]?.score ?? 0),
        unlikeNews: 1 - generation.styles[0]!,
      }
    },
  }
}
