import { expect, it } from 'vitest'
import { keylens, parseLines, toLines } from './testing/command.ts'

const title = 'Floods close 15 schools'
const body = 'The floods have closed twelve schools in the valley, and more rain is on the way.'

it('prints a line of JSON for each row, a bad one included', () => {
  const rows = toLines([{ id: 1, title, body }, { title: 'a '.repeat(300), body }, { body }])
  const { stdout, status } = keylens(['check', '--format', 'jsonl'], rows)
  expect(parseLines(stdout)).toEqual([
    {
      id: 1,
      fit: expect.any(Number),
      unsupported: [{ text: '15', start: 13, end: 15 }],
      missing: expect.any(Array),
    },
    expect.objectContaining({ row: 2, error: expect.stringContaining('500') }),
    { fit: null, unsupported: [], missing: [] },
  ])
  expect(status).toBe(1)
})

it('reads the first line of a text as its headline, and only advises', () => {
  const { stdout, status } = keylens(['check'], `${title}\n\n${body}`)
  expect(stdout).toMatch(
    /^Floods close 15 schools\n {2}Fit: \d\.\d\d\n {2}Not found in the story: 15\n/,
  )
  expect(status).toBe(0)
})
