import { expect, it } from 'vitest'
import { stripMarkdown } from './markdown.ts'

it('keeps text and paragraphs, and drops markup', () => {
  const markdown =
    '#\u00A0Giá **vàng**\n\n![ảnh](a.jpg)\n\n- [R&D](/a) 1 < 2\n- giá\nvàng\n\n<script>x</script>'
  expect(stripMarkdown(markdown)).toBe('Giá vàng\n\nR&D 1 < 2\n\ngiá\nvàng')
})

it('keeps masking stars and the numbers of a list', () => {
  const markdown =
    '**Gọi** 0912***678 hoặc 0988***123\n\n3. Một *hai*\n4. Ba\n\nHết\n\n1) a\n\n2) b'
  expect(stripMarkdown(markdown)).toBe(
    'Gọi 0912***678 hoặc 0988***123\n\n3. Một hai\n\n4. Ba\n\nHết\n\n1) a\n\n2) b',
  )
})
