import { expect, it } from 'vitest'
import { checkRequest } from './request.ts'

const title = 'Rain floods Huế'
const PROSE = 'The river rose at dawn, and by noon the old town stood under a metre of water.'

it.each([
  ['content', 'Rain.'],
  ['content', { rendered: '<p>Rain.</p>' }],
  ['articleBody', ['Rain.']],
  ['noi_dung', PROSE],
  ['blocks', [{ data: { value: PROSE } }]],
])('refuses a title whose text is in %s', (name, value) => {
  expect(() => checkRequest({ title, [name]: value }, {})).toThrow(`article.${name} looks like`)
})

it('takes other fields beside a body, and labels beside a title', () => {
  expect(checkRequest({ title, body: 'Rain.', content: PROSE }, {}).body).toBe('Rain.')
  const labels = { id: 7, contentType: 'post', content: '', author: 'Lan Pham', tags: ['rain'] }
  expect(checkRequest({ title, ...labels }, {})).toEqual({ title, lead: '', body: '' })
})
