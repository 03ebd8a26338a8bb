import { expect, it } from 'vitest'
import { splitHeadline } from './plain-text.ts'

it.each(['Giá vàng tăng', 'Ai mua vàng?', 'Prices rise in the U.S.'])(
  'takes %j as the title',
  (title) => {
    expect(splitHeadline(`\uFEFF\n${title} \r\n\r\nMột.\nHai.\n`)).toEqual({
      title,
      body: 'Một.\nHai.',
    })
  },
)

it.each([
  ['one line', 'Giá vàng tăng'],
  ['a first paragraph', 'Giá vàng tăng mạnh.\nNhiều người đi mua.'],
  ['a wrapped line', 'Nhiều người xếp hàng mua\r\nvàng nhẫn từ sớm.'],
  ['a long line', `${'vàng '.repeat(60)}tăng\nNhiều người đi mua.`],
  ['no text', ''],
])('leaves %s in the body', (_, body) => {
  expect(splitHeadline(body)).toEqual({ body })
})
