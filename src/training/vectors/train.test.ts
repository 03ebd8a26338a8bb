import { expect, test } from 'vitest'
import { chooseSenses, openLexicon } from '../../summarizer/senses.ts'
import { seeded, shuffled } from '../random.ts'
import { storeLexicon } from '../summarizer/lexicon.ts'
import { RULES, wordsLacking } from './hownet.ts'
import { splitSenses, startModel, wordVector } from './model.ts'
import { numberWords } from './numbered.ts'
import { cosine, spearman } from './similarity.ts'
import { trainVectors } from './train.ts'

const random = seeded(1)
const topic = (name) => [...Array.from({ length: 30 }, (_, i) => `${name}${i}`), 'apple']
const texts = Array.from({ length: 4000 }, (_, i) =>
  shuffled(topic(i % 2 ? 'fruit' : 'phone'), random),
)
const corpus = numberWords(texts, 1)
const { words } = corpus
const schedule = { epochs: 2, firstRate: 0.05, lastRate: 0.01 }
const skipGram = await trainVectors(startModel(words.length, random), corpus, schedule, random)

test('skip-gram draws words of one topic together', () => {
  const likeness = (a, b) =>
    cosine(...[a, b].map((word) => wordVector(skipGram, words.indexOf(word))))
  expect(likeness('fruit1', 'fruit2')).toBeGreaterThan(likeness('fruit1', 'phone2') + 0.3)
})

test('SAT gives a word the sense whose sememes suit its neighbours', async () => {
  const inventory = words.map((word) =>
    word === 'apple' ? [[0], [1]] : [[Number(word.startsWith('phone'))]],
  )
  const model = await trainVectors(splitSenses(skipGram, inventory), corpus, schedule, random)
  const vectors = { ...model, words, sememeNames: ['fruit', 'phone'] }
  const lexicon = openLexicon(storeLexicon(vectors, words.length))
  const fruitShare = (keys) => chooseSenses(lexicon, keys)[1].attention[0]
  expect(fruitShare(['fruit1', 'apple', 'fruit2'])).toBeGreaterThan(0.8)
  expect(fruitShare(['phone1', 'apple', 'phone2'])).toBeLessThan(0.2)
})

test('a sense is added only where the corpus shows it and HowNet lacks it', () => {
  const sentences = Array(5).fill(['长安', '汽车', '甲乙', '公司', '丙丁', '下雨'])
  const posOf = new Map(['长安', '甲乙', '丙丁'].map((word) => [word, 'ns']))
  const howNet = new Map([
    ['长安', [['地方']]],
    ['甲乙', [['场所']]],
  ])
  expect(wordsLacking(RULES.company, howNet, { texts: sentences, posOf })).toEqual(['长安'])
})

test('Spearman’s correlation goes by rank, with ties shared', () => {
  expect(
    spearman([
      [1, 1],
      [2, 10],
      [3, 1000],
    ]),
  ).toBeCloseTo(1)
  expect(
    spearman([
      [1, 2],
      [2, 1],
      [3, 1],
    ]),
  ).toBeCloseTo(-Math.sqrt(3) / 2)
})
