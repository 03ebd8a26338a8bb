import { expect, it } from 'vitest'
import { gridOf } from './grid.ts'
import { outlineOf, scopesOf } from './outline.ts'

/** The first sentence is the title. An underscore joins the tokens of a word. */
function tokensOf(...sentences) {
  return sentences.flatMap((text, sentence) =>
    text.split(' ').flatMap((word) =>
      word.split('_').map((token, i) => ({
        text: token,
        field: sentence === 0 ? 'title' : 'body',
        sentence,
        startsWord: i === 0,
        shape: token === '.' ? 'symbol' : 'lower',
        pos: token === 'ở' ? 'E' : 'N',
        entity: 'O',
      })),
    ),
  )
}

function gridAt(level, tokens, attention) {
  const outline = outlineOf(tokens, attention.titleLength)
  return gridOf(attention, outline, level, scopesOf(outline, level)[0])
}

const weightsOf = ({ rows }) =>
  rows.map(({ cells }) => cells.map(({ weight }) => Number(weight.toFixed(3))))

const TOKENS = tokensOf('bão ở miền_Trung', 'mưa_lớn Huế .', 'gió')
const ATTENTION = {
  titleLength: 4,
  contextToTitle: Float32Array.from(
    [
      ...Array(4).fill([0.25, 0.25, 0.25, 0.25]),
      [0.8, 0.2, 0, 0],
      [0.4, 0.2, 0.2, 0.2],
      [0.1, 0, 0.5, 0.4],
      [1, 0, 0, 0],
      [0.7, 0.1, 0.1, 0.1],
    ].flat(),
  ),
  titleToContext: Float32Array.of(0.5, 0, 0, 0, 0.0625, 0.0625, 0.25, 0, 0.125),
}

it('gives tokens the model’s own numbers', () => {
  const grid = gridAt('tokens', TOKENS, ATTENTION)
  expect(weightsOf(grid)[1]).toEqual([0.4, 0.2, 0.2, 0.2])
  expect(grid.rows.map(({ share }) => share)).toEqual([0.0625, 0.0625, 0.25, 0])
})

it('pools whole words, without punctuation or the headline’s function words', () => {
  expect(weightsOf(gridAt('words', TOKENS, ATTENTION))).toEqual([
    [0.6, 0.2],
    [0.1, 0.9],
  ])
})

it('gives a sentence its strongest word, and the sum of its shares', () => {
  const grid = gridAt('sentences', TOKENS, ATTENTION)
  expect(weightsOf(grid)).toEqual([
    [0.6, 0.9],
    [0.7, 0.2],
  ])
  expect(grid.rows[0]).toMatchObject({ share: 0.375, best: 6 })
  expect(grid.rows[0].cells.map(({ word }) => word.from)).toEqual([4, 6])
})

it('shows a long story whole, in passages with a line for each sentence', () => {
  const tokens = tokensOf('bão', ...Array(300).fill('gió'))
  const { rows } = gridAt('passages', tokens, {
    titleLength: 1,
    contextToTitle: Float32Array.from(tokens, (_, i) => Number(i === 300)),
    titleToContext: new Float32Array(301),
  })
  expect([rows.length, rows[0].from, rows.at(-1).to]).toEqual([15, 1, 301])
  expect(rows.flatMap(({ lines }) => [...lines])).toEqual([...Array(299).fill(0), 1])
  expect(rows.at(-1).cells).toEqual([{ weight: 1, word: { from: 300, to: 301 } }])
})

it('cuts a text without full stops, and has no sentence for a title alone', () => {
  expect(outlineOf(tokensOf('bão', 'gió '.repeat(300).trim()), 1).sentences).toHaveLength(3)
  expect(outlineOf(tokensOf('bão'), 1).sentences).toEqual([])
})
