// A peer at its best: with the settings that score the highest all F1@5 on a sample of dev.

import { readFileSync } from 'node:fs'
import { overlap } from '../../src/evaluation/scores.ts'
import { estimateMean } from '../../src/evaluation/bootstrap.ts'
import type { TaggedArticle } from '../../src/text/article.ts'
import { REQUIREMENTS, startPeer, type Peer, type PeerName, type Settings } from '../peers/peer.ts'
import type { Cache } from './cache.ts'
import { settingsToTry } from './grids.ts'
import { sampleDev, type Domain } from './sets.ts'
import { TOP, withoutTags, type Predictions, type System } from './system.ts'

interface Choice {
  settings: Settings
  tuning: string
}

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
    const grid = settingsToTry(name, domain.language)
    const f1s: number[] = []
    for (const settings of grid) f1s.push(meanF1(dev, await extract(dev, domain, settings)))
    const best = Math.max(...f1s)
    const settings = grid[f1s.indexOf(best)]!
    const values = Object.entries(settings).map(([key, value]) => `${key}=${value}`)
    const tuning =
      `\`${values.join(', ')}\`, the best of ${grid.length} on ${dev.length} articles of ` +
      `${domain.dev.join(' and ')} (all F1@5 ${(best * 100).toFixed(1)})`
    return { settings, tuning }
  }

  return {
    async predict(articles, domain): Promise<Predictions> {
      const choice = choices.get(domain) ?? (await choose(domain))
      choices.set(domain, choice)
      return { ranked: await extract(articles, domain, choice.settings), tuning: choice.tuning }
    },
    dispose: async () => peer?.dispose(),
  }
}

function meanF1(articles: TaggedArticle[], ranked: string[][]): number {
  const f1s = articles.map(({ keyphrases }, i) => overlap(ranked[i]!, keyphrases, 5)?.f1)
  return estimateMean(f1s)!.value
}
