import { expect, it } from 'vitest'
import { tokenize } from '../text/tokens.ts'
import { buildLexicon } from '../training/tagger/lexicon.ts'
import { restoreCase } from './casing.ts'
import { hashPhrase } from './hash.ts'
import { CAPITALS } from './lexicon.ts'
import { readSentence } from './sentence.ts'

const USUAL = {
  never: ['rain', 'floods', 'roads', 'in', 'and', 'near'],
  sometimes: ['new', 'reading'],
  always: ['york', 'new york', 'paris', 'rome'],
  acronym: ['nato'],
}
const lexicon = buildLexicon(
  Object.entries(USUAL).flatMap(([rate, phrases]) =>
    phrases.map((phrase) => [hashPhrase(tokenize(phrase)), { capitals: CAPITALS[rate] }]),
  ),
)

/** The first sentence's shapes, by their initials. */
function shapesOf(...texts) {
  const [{ shapes }] = restoreCase(texts.map((text) => readSentence(lexicon, tokenize(text))))
  return shapes.map((shape) => shape[0]).join('')
}

it.each([
  'Rain Floods New Roads in New York',
  'RAIN FLOODS NEW ROADS IN NEW YORK',
  'rain floods new roads in new york',
])('guesses the capitals of "%s"', (title) => {
  expect(shapesOf(title)).toBe('cllllcc')
})

it('follows the article before the lexicon', () => {
  expect(shapesOf('RAIN IN READING')).toBe('cll')
  expect(shapesOf('RAIN IN READING', 'Rain floods roads near Reading')).toBe('clc')
})

it('knows acronyms, and takes an unknown word for a name', () => {
  expect(shapesOf('rain near nato in mons')).toBe('clulc')
})

it('leaves ordinary sentences and lists of names alone', () => {
  expect(shapesOf('Rain floods Reading roads')).toBe('clcl')
  expect(shapesOf('Paris, Rome, Reading and York')).toBe('cscsclc')
})
