import { expect, it } from 'vitest'
import { textOfMixed } from './html-text.ts'

it.each([
  ['R&amp;D grew. If x<y then Google wins.', 'R&D grew. If x<y then Google wins.'],
  [
    '<p>If x<y then Google wins.</p><p>If y>x it loses.</p>',
    'If x<y then Google wins.\n\nIf y>x it loses.',
  ],
  [
    '<p>If a<b and c>d, write to <tips@example.com>.</p>',
    'If a<b and c>d, write to <tips@example.com>.',
  ],
  ['<p>Style the <select> element.</p>', 'Style the <select> element.'],
  ['<p>One<select><option>A</option></select><script>a<b</script></p>', 'One'],
  ['<div><p class=x>One\n  line<br>\nTwo<img alt="a<b" hidden><b>!', 'One line\nTwo!'],
  ['See /a?b=1&copy=2 &amp; more', 'See /a?b=1&copy=2 & more'],
])('reads %j', (field, text) => {
  expect(textOfMixed(field)).toBe(text)
})
