import { expect, it } from 'vitest'
import { describeProgress, printable } from './terminal.ts'

it('lets no text send commands to the terminal', () => {
  expect(printable('\x1b[2JGiá\r\nvàng\x07')).toBe('[2JGiá vàng')
})

it('tells the time left only when it is known', () => {
  expect(describeProgress(1200, 60, 0.25)).toBe('1,200 done, 20.0 a second, 25%, 3 min left')
  expect(describeProgress(1200, 60, Infinity)).toBe('1,200 done, 20.0 a second')
})
