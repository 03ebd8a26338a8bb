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
  [
    'Ann Lee: Why now?\nDr Okoro: The sea is warm.\n\nReefs bleach.\n\nFish go.',
    'Ann Lee,Dr Okoro',
  ],
  ['We met at the lab.\nLee: Tell us about\nthe reef.\nOkoro: It is pale.\nFish go.', 'Lee,Okoro'],
  ['主持人：今天聊聊珊瑚。\n王海：海水变暖。\n珊瑚白化。\n鱼也少了。', '主持人,王海'],
  ['PV: Xin ông nói rõ.\nÔng Nam: Giá tăng.\nHàng ít.\nDân lo.', 'PV,Ông Nam'],
  [`Q: Why?\nA: Heat.\n${'More.\n'.repeat(30)}Q: And?\nA: No more.`, 'Q,A,Q,A'],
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
  '记者：王海\n编辑：李明\n海水变暖。\n珊瑚白化。',
  'Hà Nội: Mưa lớn.\nHuế: Nắng nóng.\nNgày mai trời mát.',
  'The road is shut until the bridge is mended.\nRead more: Is it safe?\nPhoto: Staff',
  'Trains leave at 10:15 today\nBuses leave at 11:30 today',
  'https://example.org/a\nhttp://example.org/b',
  '',
])('sees no dialogue in %j', (text) => {
  expect(findTurns(text)).toEqual([])
})
