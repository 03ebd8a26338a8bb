// A tag's links start as the centroid of its articles, which also draws in every article on a nearby
// subject. Logistic regression, one for each tag over the same links, tells those apart.

import { idfOf, indexKnownTags, type KnownTagTables } from '../../ranking/known-tags/known-tags.ts'
import { countsIn, type Digest } from '../../ranking/known-tags/links.ts'
import { topicVector } from '../../ranking/known-tags/terms.ts'

/** The logit of a tag that shares no word with the article. */
const BIAS = -7
/** Most tags stay below this logit for any one article, and have nothing to learn from it. */
const NEGLIGIBLE = -6
/** What a stored weight of 255 stands for, in a centroid at the start and at the end. */
const SCALE = { start: 10, end: 40 }
/** Of 255. A weaker link is not worth its three bytes. */
const WEAKEST = 8
const EPOCHS = 3
const RATE = 1.5
const FIRST_SQUARES = 0.02

/** By Adagrad. Weights stay positive, so they are stored and summed as before. */
export function sharpenLinks(tables: KnownTagTables, digests: readonly Digest[]): KnownTagTables {
  const known = indexKnownTags(tables)
  const { termIndex, firstLinks, linkTags, linkWeights } = known
  const articles = digests.map((digest) => {
    const vector = topicVector(countsIn(digest), (term) => idfOf(known, term) ?? 0)
    return {
      tags: digest.tags,
      terms: Int32Array.from(vector, ([hash]) => termIndex.get(hash)!),
      values: Float32Array.from(vector, ([, value]) => value),
    }
  })
  const weights = Float32Array.from(linkWeights, (weight) => (weight * SCALE.start) / 255)
  const squares = new Float32Array(weights.length).fill(FIRST_SQUARES)

  function learnFrom({ tags, terms, values }: (typeof articles)[number]): void {
    const logits = new Float32Array(tables.spellings.length).fill(BIAS)
    terms.forEach((term, i) => {
      for (let link = firstLinks[term]!; link < firstLinks[term + 1]!; link++)
        logits[linkTags[link]!]! += values[i]! * weights[link]!
    })
    const errors = logits.map((logit) => (logit < NEGLIGIBLE ? 0 : 1 / (1 + Math.exp(-logit))))
    for (const tag of tags) errors[tag]!--
    terms.forEach((term, i) => {
      for (let link = firstLinks[term]!; link < firstLinks[term + 1]!; link++) {
        const gradient = errors[linkTags[link]!]! * values[i]!
        if (gradient === 0) continue
        const step = (RATE * gradient) / Math.sqrt((squares[link]! += gradient ** 2))
        weights[link] = Math.min(Math.max(weights[link]! - step, 0), SCALE.end)
      }
    })
  }

  for (let epoch = 0; epoch < EPOCHS; epoch++) articles.forEach(learnFrom)
  const stored = Uint8Array.from(weights, (weight) => Math.round((weight * 255) / SCALE.end))
  return withoutWeakLinks({ ...tables, linkWeights: stored })
}

function withoutWeakLinks(tables: KnownTagTables): KnownTagTables {
  const { firstLinks, linkTags, linkWeights } = tables
  const isKept = (_: number, link: number): boolean => linkWeights[link]! >= WEAKEST
  let kept = 0
  const keptBefore = [
    0,
    ...Array.from(linkWeights, (weight) => (kept += Number(weight >= WEAKEST))),
  ]
  return {
    ...tables,
    firstLinks: firstLinks.map((link) => keptBefore[link]!),
    linkTags: linkTags.filter(isKept),
    linkWeights: linkWeights.filter(isKept),
  }
}
