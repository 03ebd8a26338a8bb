import fc from 'fast-check'
import { expect, it } from 'vitest'
import { joinTags, splitTags } from './tag-list.ts'

it.each([
  ['a, b,,a\nc', ['a', 'b', 'c']],
  ['Washington, D.C.; Mỹ', ['Washington, D.C.', 'Mỹ']],
  ['a; b | c', ['a; b', 'c']],
  ['1,5 tỷ, U23', ['1,5 tỷ', 'U23']],
  ['北京，天气、暴雨', ['北京', '天气', '暴雨']],
  ['"a; b", Vũ "Nhôm"', ['a; b', 'Vũ "Nhôm"']],
  [String.raw`['a, b', "O'Neill", "M\u1ef9"]`, ['a, b', "O'Neill", 'Mỹ']],
  [
    ['a, b', { name: 'c' }, 2026, null],
    ['a, b', 'c', '2026'],
  ],
  ['a, b, c;', ['a', 'b', 'c']],
  ['a, b;\nc, d |', ['a', 'b', 'c', 'd']],
  ['a b\tc\t"d, e"', ['a b', 'c', 'd, e']],
  ['#GiáVàng #giá_xăng', ['GiáVàng', 'giá xăng']],
  ['#北京##暴雨#', ['北京', '暴雨']],
  ['C#, #MeToo', ['C#', '#MeToo']],
  ['[]', []],
  [null, []],
])('splits %j', (cell, tags) => {
  expect(splitTags(cell)).toEqual(tags)
})

it('takes apart any list that it joined', () => {
  const tag = fc
    .string({ unit: fc.constantFrom(...Array.from(`aạ1 ,;|，"'[]#\t\n`)) })
    .map((text) => text.trim())
  const property = fc.property(fc.uniqueArray(tag.filter(Boolean)), (tags) => {
    expect(splitTags(joinTags(tags))).toEqual(tags)
  })
  fc.assert(property, { seed: 1, numRuns: 2000 })
})
