import { expect, it } from 'vitest'
import { paragraphsOf } from './paragraphs.ts'

const runsOf = (text, marks) =>
  paragraphsOf(text, marks).map(({ runs }) =>
    runs.map(({ text, kind }) => (kind ? `${kind}:${text}` : text)),
  )

it('marks a phrase that is split over two lines, and keeps empty lines', () => {
  expect(runsOf('a giá\nvàng b\n\nc', [{ start: 2, end: 10, kind: 'tag' }])).toEqual([
    ['a ', 'tag:giá'],
    ['tag:vàng', ' b'],
    [],
    ['c'],
  ])
})

it('shows the earlier of two overlapping marks', () => {
  const marks = [
    { start: 4, end: 8, kind: 'pointed' },
    { start: 0, end: 13, kind: 'tag' },
  ]
  expect(runsOf('giá vàng nhẫn', marks)).toEqual([['tag:giá ', 'pointed:vàng', 'tag: nhẫn']])
})

it('gives equal paragraphs keys of their own', () => {
  expect(new Set(paragraphsOf('a\n\na\n', []).map(({ key }) => key)).size).toBe(4)
})
