import { expect, test } from 'vitest'
import { tokenize } from '../../text/tokens.ts'
import { piecesOf, recut } from './recut.ts'

test('cuts a headline into the text’s words first, then written ones, and keeps the rest whole', () => {
  const pieces = piecesOf(tokenize('图书馆开放 读者踊跃'))
  const words = recut(pieces, new Set(['图书', '馆', '读者']), new Set(['开放', ' ', '读', '者']))
  expect(words).toEqual(['图书', '馆', '开放', ' ', '读者', '踊跃'])
})
