import { expect, it } from 'vitest'
import { readRecipe } from '../recipe.ts'
import { parseSentence } from './conll.ts'

const RECIPES = { vi: await readRecipe('vi'), en: await readRecipe('en') }

function parse(language, ...words) {
  const { tokens, labels } = parseSentence(
    words.map((word) => word.replaceAll('/', '\t')),
    RECIPES[language].tagger.spacing,
  )
  return labels.map(
    ({ startsWord, pos, entity }, i) =>
      `${startsWord ? '' : '+'}${tokens[i].text}/${pos}/${entity}`,
  )
}

it("spreads a word's labels over its syllables, and keeps neighbouring names apart", () => {
  expect(parse('vi', 'Hội An/Np/B-LOC', 'Huế/Np/B-LOC')).toEqual([
    'Hội/Np/B-LOC',
    '+An/Np/I-LOC',
    'Huế/Np/B-LOC',
  ])
})

it('joins clitics and hyphens as running text does', () => {
  const words = [
    'Rome/NNP/B-LOC',
    "'s/POS/O",
    'well/RB/O',
    '-/HYPH/O',
    'known/VBN/O',
    'is/VBZ/O',
    "n't/RB/O",
  ]
  expect(parse('en', ...words)).toEqual([
    'Rome/NNP/B-LOC',
    "'s/POS/O",
    'well-known/VBN/O',
    "isn't/VBZ/O",
  ])
})
