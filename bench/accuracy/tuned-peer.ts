// A peer at its best: with the settings that score highest on a sample of dev. That is by all F1@5
// or, for graded tags, by desk F, and then the length of its list is a setting too.

import { readFileSync } from 'node:fs'
import { scoreDesk, type ShownList } from '../../src/evaluation/desk.ts'
import { overlap } from '../../src/evaluation/scores.ts'
import type { TaggedArticle } from '../../src/text/article.ts'
import type { CorpusArticle } from '../../src/training/corpus.ts'
import { REQUIREMENTS, startPeer, type Peer, type PeerName, type Settings } from '../peers/peer.ts'
import type { Cache } from './cache.ts'
import { settingsToTry } from './grids.ts'
import { sampleDev, type Domain } from './sets.ts'
import { TOP, withoutTags, type Predictions, type System } from './system.ts'

interface Choice {
  settings: Settings
  length: number
  tuning: string
}

const LENGTHS = Array.from({ length: TOP }, (_, i) => i + 1)

export function tunedPeer(name: PeerName, data: string, cached: Cache): System {
  const versions = readFileSync(REQUIREMENTS, 'utf8')
  const choices = new Map<Domain, Choice>()
  let peer: Peer | undefined

  function extract(
    tagged: TaggedArticle[],
    domain: Domain,
    settings: Settings,
  ): Promise<string[][]> {
    const request = {
      language: domain.language,
      settings,
      articles: tagged.map(withoutTags),
      top: TOP,
    }
    return cached([versions, request], () => (peer ??= startPeer(name)).extract(request))
  }

  async function choose(domain: Domain): Promise<Choice> {
    const dev = await sampleDev(data, domain)
    const grid = settingsToTry(name, domain)
    const [measure, scoreOf, lengths] = domain.isGraded
      ? (['desk F', deskF, LENGTHS] as const)
      : (['all F1@5', allF1, [5]] as const)
    let best = { settings: grid[0]!, length: 0, score: -1 }
    for (const settings of grid) {
      const ranked = await extract(dev, domain, settings)
      for (const length of lengths) {
        const scores = dev.flatMap((article, i) => scoreOf(article, ranked[i]!, length) ?? [])
        const score = scores.reduce((sum, each) => sum + each, 0) / scores.length
        if (score > best.score) best = { settings, length, score }
      }
    }
    const chosen = { ...best.settings, ...(domain.isGraded && { top: best.length }) }
    const values = Object.entries(chosen).map(([key, value]) => `${key}=${value}`)
    const tuning =
      `\`${values.join(', ')}\`, the best of ${grid.length} on ${dev.length} articles of ` +
      `${domain.dev.join(' and ')} (${measure} ${(best.score * 100).toFixed(1)})`
    return { ...best, tuning }
  }

  return {
    async predict(articles, domain): Promise<Predictions> {
      if (!choices.has(domain)) choices.set(domain, await choose(domain))
      const { settings, length, tuning } = choices.get(domain)!
      const ranked = await extract(articles, domain, settings)
      const shown = domain.isGraded ? ranked.map((list) => listOf(list, length)) : undefined
      return { ranked, shown, tuning }
    },
    dispose: async () => peer?.dispose(),
  }
}

function allF1(
  { keyphrases }: CorpusArticle,
  ranked: string[],
  length: number,
): number | undefined {
  return overlap(ranked, keyphrases, length)?.f1
}

function deskF(article: CorpusArticle, ranked: string[], length: number): number {
  return scoreDesk(article, listOf(ranked, length)).deskF
}

function listOf(ranked: string[], length: number): ShownList {
  return { keyphrases: ranked.slice(0, length).map((text) => ({ text })) }
}
