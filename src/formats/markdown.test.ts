import { expect, it } from 'vitest'
import { stripMarkdown } from './markdown.ts'

it('keeps text and paragraphs, and drops markup', () => {
  const markdown =
    '#\u00A0Giá **vàng**\n\n![ảnh](a.jpg)\n\n- [R&D](/a) 1 < 2\n- giá\nvàng\n\n<script>x</script>'
  expect(stripMarkdown(markdown)).toBe('Giá vàng\n\nR&D 1 < 2\n\ngiá\nvàng')
})
