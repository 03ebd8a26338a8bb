import { expect, test } from 'vitest'
import { listLike } from './tags-field.ts'

test.each([
  ['', 'gold, rates, Fed'],
  ['gold', 'gold, rates, Fed'],
  ['gold,rates', 'gold,rates,Fed'],
  ['gold; rates;', 'gold; rates; Fed'],
  ['gold | rates', 'gold | rates | Fed'],
  ['gold\nrates\n', 'gold\nrates\nFed'],
  ['["gold","rates"]', '["gold","rates","Fed"]'],
  ['[]', '["gold","rates","Fed"]'],
])('writes a list as %j is written', (model, list) => {
  expect(listLike(model, ['gold', 'rates', 'Fed'])).toBe(list)
})

test('keeps a tag whole that holds the separator', () => {
  expect(listLike('a, b', ['a', 'Washington, DC'])).toBe('a, "Washington, DC"')
  expect(listLike('a; b', ['a', 'Washington, DC'])).toBe('a; Washington, DC')
})
