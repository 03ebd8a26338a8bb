import { expect, it } from 'vitest'
import { keylens, parseLines, TEXT, toLines } from './testing/command.ts'

it('prints a headline for Chinese, without reading a summary that the row has', () => {
  const text = '成都地铁新线周末正式开通，连接机场和火车站。'
  const { stdout, status } = keylens(['summarize'], text)
  expect({ stdout, status }).toEqual({
    stdout: expect.stringMatching(/^.*(地铁|新线).*\n$/),
    status: 0,
  })

  const rows = toLines([
    { id: 1, text, summary: '火山喷发' },
    { id: 2, text: TEXT },
  ])
  const many = keylens(['summarize', '--format', 'jsonl'], rows)
  expect(parseLines(many.stdout)).toMatchObject([
    { id: 1, summary: stdout.trim() },
    { id: 2, row: 2, error: expect.stringContaining('Chinese text only') },
  ])
  expect(many.status).toBe(1)
})

it('keeps a denial in the headline, or says why there is none', () => {
  const leads = [
    '沐川钢厂将在年底前关闭。厂方今天否认。',
    '地铁五号线年内动工。发改委昨天答复，线路已被移出规划。',
  ]
  const rows = toLines(leads.map((text) => ({ text })))
  expect(parseLines(keylens(['summarize', '--format', 'jsonl'], rows).stdout)).toEqual([
    { summary: expect.stringContaining('否认') },
    { summary: '', notice: expect.stringContaining('线路已被移出规划') },
  ])
})

it('prints a line of text for every row, empty for one that fails', () => {
  const rows = toLines([{ text: TEXT }, { text: '成都地铁新线周末正式开通。' }])
  expect(keylens(['summarize'], rows).stdout).toMatch(/^\n.+\n$/)
})
