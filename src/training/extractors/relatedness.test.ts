import { existsSync } from 'node:fs'
import { expect, test, vi } from 'vitest'
import { toEmbedding, vectorOf } from '../../extractors/lexicon.ts'
import { titleRelatedness } from '../../extractors/relatedness.ts'
import { mapWeights, restoreArray } from '../../nn/weights.ts'
import { activateTrainingBackend } from '../backend.ts'
import { seeded } from '../random.ts'
import { deriveRatings } from './ratings.ts'
import { fitRelatedness } from './relatedness.ts'

const random = seeded(1)
const identities = Array.from({ length: 60 }, (_, i) => `word${i}`)
/** Each article is tagged with the first word of its title. */
const bags = Array.from({ length: 1500 }, () => {
  const words = Int32Array.from(new Set([0, 1, 2, 3].map(() => Math.floor(60 * random() ** 2))))
  return { words, terms: words, title: words.slice(0, 2), tagged: words.slice(0, 1) }
})

test('gives every word a mean rating of 1, however often it is a tag', () => {
  const surplus = new Int32Array(identities.length)
  const rated = deriveRatings(bags, random)
  for (const { words, ratings } of rated)
    words.forEach((word, i) => (surplus[word] += ratings[i] - 1))
  expect(rated.length).toBeGreaterThan(1000)
  expect(surplus).toEqual(new Int32Array(identities.length))
})

test.runIf(existsSync('.tensorflow'))(
  'learns to rate a title’s word above others, for words that it never saw',
  async () => {
    vi.spyOn(console, 'log').mockReturnValue()
    await activateTrainingBackend('tensorflow', 1)
    const embedding = toEmbedding({ words: [], width: 32, values: new Float32Array() })
    const weights = mapWeights(
      await fitRelatedness({ identities, bags }, embedding, 1),
      restoreArray,
    )
    const vectors = ['flood', 'tram', 'opera', 'wheat'].map((word) => vectorOf(embedding, word))
    const passage = { words: [{ term: 0 }], titleLength: 1 }
    const [own, ...others] = await titleRelatedness(passage, vectors, weights)
    expect(own).toBeGreaterThan(Math.max(...others) + 0.05)
  },
)
