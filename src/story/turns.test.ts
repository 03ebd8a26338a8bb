import { expect, test } from 'vitest'
import { findTurns } from './turns.ts'

test.each([
  ['Host: Hello\nGuest: Hi\nHost: Bye', 'Host,Guest,Host'],
  ['主持人：你好\r\n嘉宾：你好', '主持人,嘉宾'],
  ['[00:01:02] Speaker 1: Hello\n[00:01:09] Speaker 2: Hi', 'Speaker 1,Speaker 2'],
  ['Host (00:12): Hello\nGuest (a nurse): Hi', 'Host,Guest'],
  ['12/01/24, 10:15 - Host: Hello\n12/01/24, 10:16 - Guest: Hi', 'Host,Guest'],
  ['甲 2024-03-01 10:15:32\n你好\n\n乙 2024-03-01 10:15:40\n你好\n甲 10:16\n再见', '甲,乙,甲'],
  ['Host 00:12\nHello\nGuest 00:15\nHi\nHost 00:20\nBye', 'Host,Guest,Host'],
  ['Phóng viên: Xin chào\nKhách mời: Chào anh', 'Phóng viên,Khách mời'],
])('recognises the speakers of %j', (text, speakers) => {
  expect(
    findTurns(text)
      .map(({ speaker }) => speaker)
      .join(),
  ).toBe(speakers)
})

test('takes the timestamp into the label', () => {
  const text = '[10:15] Host: Hello\nGuest (10:16): Hi'
  expect(findTurns(text).map(({ start, end }) => text.slice(start, end))).toEqual([
    '[10:15] Host:',
    'Guest (10:16):',
  ])
})

test.each([
  'Update: the road is shut.\nIt opens tomorrow.\nNote: buses still run.',
  'Trains leave at 10:15 today\nBuses leave at 11:30 today',
  'https://example.org/a\nhttp://example.org/b',
  '',
])('sees no dialogue in %j', (text) => {
  expect(findTurns(text)).toEqual([])
})
