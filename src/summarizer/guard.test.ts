import { expect, test } from 'vitest'
import { guardOf, isWhole } from './guard.ts'

const keys = '鲁迅 故居 7 月 接待 游客 12万 人 , 增长 3.5% , 新增 十三 个 展厅 , 王 府 开放'.split(
  ' ',
)
const pos = keys.map((key) => (['鲁迅', '王'].includes(key) ? 'nr' : 'n'))
const guard = guardOf({ keys, pos }, new Set(['称', '将']))
const passes = (draft) =>
  draft.split(' ').every((_, i, words) => guard.mayContinue(words.slice(0, i + 1)))

test('lets the decoder write plain words, and others only if the text has them', () => {
  expect(['称', '故', '7', '北京', '2', '12'].filter(guard.mayWrite)).toEqual(['称', '故', '7'])
})

test.each(['鲁迅 故居 7 月 游客 12万 人', '游客 增长 3.5%', '鲁迅 称', '游客 12万'])(
  'allows %s',
  (draft) => {
    expect(passes(draft)).toBe(true)
  },
)

test.each([
  ['a number with another unit', '7 日'],
  ['a number with another magnitude', '7 万'],
  ['a piece of a numeral', '新增 三 个'],
  ['a name put together from pieces', '王 迅'],
  ['a word said twice', '游客 游客'],
  ['a phrase said twice', '接待 游客 增长 接待 游客'],
  ['a word said more often than the text says it', '游客 增长 游客'],
  ['an opening comma', ', 游客'],
])('refuses %s', (_, draft) => {
  expect(passes(draft)).toBe(false)
})

test('a headline ends with its brackets closed and on no comma', () => {
  const drafts = ['《 展 》 开幕', '" 展 "', '《 展', '展 》', '" 展', '展 ,']
  expect(drafts.filter((draft) => isWhole(draft.split(' ')))).toEqual(drafts.slice(0, 2))
})
