import { expect, it } from 'vitest'
import { matchKey, scoreArticle } from './scores.ts'

const article = {
  title: 'Giá vàng tăng',
  body: 'Người dân Thanh Hóa mua vàng nhẫn.',
  keyphrases: ['giá vàng', 'Thanh Hoá', 'thị trường', 'đầu tư'],
}

it('matches on folded tokens', () => {
  expect(matchKey('Thanh Hoá'.normalize('NFD'))).toBe(matchKey('thanh hóa'))
  expect(matchKey('Covid-19 Vaccines')).toBe('covid 19 vaccine')
  expect(matchKey('北京5G')).toBe('北 京 5g')
})

it('splits by presence, counts duplicates once and divides precision by k', () => {
  const scores = scoreArticle(article, [
    'thị trường',
    'Giá vàng',
    'giá vàng',
    'vàng nhẫn',
    'kinh tế',
  ])
  expect(scores.allF1At5).toBeCloseTo((2 * 2) / (5 + 4))
  expect(scores.presentF1At5).toBeCloseTo((2 * 1) / (5 + 2))
  expect(scores.absentRecallAt10).toBe(0.5)
})

it('takes a phrase across two fields for absent, and skips a kind that has no gold', () => {
  const scores = scoreArticle({ ...article, keyphrases: ['tăng người'] }, ['tăng người'])
  expect(scores).toMatchObject({ presentF1At5: undefined, absentRecallAt10: 1 })
})
