import { expect, it } from 'vitest'
import { isWholeStory, looksLikeMarkdown, splitHeadline } from './plain-text.ts'

it.each([
  'Giá vàng tăng',
  'Ai mua vàng?',
  'Prices rise in the U.S.',
  'Giá vàng hôm nay 5/10',
  'Remembering September 11, 2001',
  'Apple (AAPL) falls',
  '王毅：愿加强合作',
  '10月5日起油价下调',
  '记者节活动在京举行',
  'Lãi suất giảm từ 1/10/2026',
])('takes %j as the title', (title) => {
  expect(splitHeadline(`\uFEFF\n${title} \r\n\r\nMột.\nHai.\n`)).toEqual({
    title,
    body: 'Một.\nHai.',
  })
})

it.each([
  ['one line', 'Giá vàng tăng'],
  ['a first paragraph', 'Giá vàng tăng mạnh.\nNhiều người đi mua.'],
  ['a wrapped line', 'Nhiều người xếp hàng mua\r\nvàng nhẫn từ sớm.'],
  ['a long line', `${'vàng '.repeat(60)}tăng\nNhiều người đi mua.`],
  ['an interviewer’s turn', '记者：您怎么看今年的收成？\n王明：比去年好。'],
  ['a question in English', 'Q: How was the harvest?\n\nBetter than last year.'],
  ['a speaker’s turn', '[00:01] Ann: Welcome\n[00:03] Bo: Thanks\n[00:05] Ann: Let us start'],
  ['no text', ''],
])('leaves %s in the body', (_, body) => {
  expect(splitHeadline(body)).toEqual({ body })
})

it.each([
  'HANOI, Oct 5 (Reuters) -',
  'LONDON —',
  'Springfield, October 5, 2026',
  'Published 5 October 2026 at 08:30 GMT',
  'By Lan Pham',
  'Hà Nội, ngày 5 tháng 10 năm 2026',
  'Thứ Hai, 5/10/2026, 08:00 (GMT+7)',
  '新华社北京10月5日电',
  '本报讯（记者 王明）',
  '2026年10月5日 08:30 来源：晚报',
])('keeps the dateline %j in the body, and finds a headline under it', (dateline) => {
  expect(splitHeadline(`${dateline}\nOne.\nTwo.`)).toEqual({ body: `${dateline}\nOne.\nTwo.` })
  expect(splitHeadline(`${dateline}\nRain floods Huế\nOne.`)).toEqual({
    title: 'Rain floods Huế',
    body: `${dateline}\nOne.`,
  })
})

it('takes a quoted headline above an interview as the title', () => {
  expect(splitHeadline('王明：收成好于去年\n记者：怎么样？\n王明：很好。').title).toBe(
    '王明：收成好于去年',
  )
})

it('tells a whole story from a title or a lead of two lines', () => {
  const story = 'Rain floods Huế\n\nThe river rose at dawn.'
  expect([isWholeStory(story, 'title'), isWholeStory(story, 'lead')]).toEqual([true, true])
  expect(isWholeStory('Weather\nRain floods the U.S. coast', 'title')).toBe(false)
  expect(isWholeStory('The river rose.\nSchools closed.', 'lead')).toBe(false)
})

it.each([
  ['Gọi 0912***678 hoặc 0988***123.\n1. Một\n2. Hai', false],
  ['嫌疑人张**和李**已被拘留。', false],
  ['He said f*** and s***, then 2**3 and 4**5.', false],
  ['# Mưa lớn', true],
  ['Giá **vàng** tăng', true],
])('looks for Markdown in %j', (text, isMarkdown) => {
  expect(looksLikeMarkdown(text)).toBe(isMarkdown)
})
