import { expect, test } from 'vitest'
import { activateWasm } from '../nn/backends/wasm.ts'
import { mapWeights } from '../nn/weights.ts'
import { vectorOf, toEmbedding } from './lexicon.ts'
import { relatednessShapes, titleRelatedness } from './relatedness.ts'

const WIDTH = 64
/** An LSTM that sums the title's vectors, and a head that takes the dot product with the sum. */
const CELLS = {
  titleInput: (row, column) => (column === 3 * WIDTH + row ? 0.2 : 0),
  titleBias: (_, column) => (column < 3 * WIDTH ? 8 : 0),
  productWeight: () => 0.2,
  ratingWeight: (row, column) => (row === 0 ? 4 * column : 0),
  ratingBias: (_, column) => -2 * column,
}
const weights = mapWeights(relatednessShapes(WIDTH), (shape, name) => ({
  shape,
  values: new Float32Array(shape.reduce((a, b) => a * b)).map(
    (_, i) => CELLS[name]?.(Math.floor(i / shape.at(-1)), i % shape.at(-1)) ?? 0,
  ),
}))
const embedding = toEmbedding({ words: [], width: WIDTH, values: new Float32Array() })
const vectors = ['flood', 'tram', 'opera'].map((word) => vectorOf(embedding, word))
await activateWasm()

test('rates each word against the state after the whole title', async () => {
  const passage = { words: [{ term: 0 }, { term: -1 }, { term: 1 }, { term: 2 }], titleLength: 3 }
  const [first, last, outside] = await titleRelatedness(passage, vectors, weights)
  expect(Math.min(first, last)).toBeGreaterThan(outside + 0.1)
})
