import { expect, test } from 'vitest'
import { rouge } from './rouge.ts'

test('counts characters, their pairs and their longest common order', () => {
  expect(rouge('金价大涨', '大涨的金价')).toEqual({ rouge1: 8 / 9, rouge2: 4 / 7, rougeL: 4 / 9 })
})

test('ignores punctuation, case and width', () => {
  expect(rouge('ＥＴＦ：上涨', 'etf 上涨')).toEqual({ rouge1: 1, rouge2: 1, rougeL: 1 })
})

test('gives no credit for saying a thing twice', () => {
  expect(rouge('涨涨涨', '涨').rouge1).toBe(0.5)
})

test('scores an empty summary as zero', () => {
  expect(rouge('', '')).toEqual({ rouge1: 0, rouge2: 0, rougeL: 0 })
})
