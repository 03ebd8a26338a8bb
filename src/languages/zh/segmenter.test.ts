import fc from 'fast-check'
import { expect, test } from 'vitest'
import { tokenizeArticle } from '../../text/phrases.ts'
import { loadSegmenter, tagChinese } from './segmenter.ts'

const segmenter = await loadSegmenter()
const tag = (body) => tagChinese(segmenter, { body })
const labels = (body) =>
  tag(body).map(({ key, startsWord, pos, entity, sentence }) => [
    key,
    startsWord,
    pos,
    entity,
    sentence,
  ])
const words = (body) =>
  tag(body)
    .map(({ text, startsWord }) => (startsWord ? ` ${text}` : text))
    .join('')
    .trim()
const sentences = (body) =>
  tag(body).reduce(
    (all, { text, sentence }) => all.with(sentence, all[sentence] + text),
    Array(tag(body).at(-1).sentence + 1).fill(''),
  )

test('finds words, parts of speech and names', () => {
  expect(words('北京的地铁今天开通')).toBe('北京 的 地铁 今天 开通')
  expect(labels('北京地铁').slice(0, 2)).toEqual([
    ['北', true, 'ns', 'B-LOC', 0],
    ['京', false, 'ns', 'I-LOC', 0],
  ])
})

test('keeps Latin names whole, and joins A股', () => {
  expect(words('iPhone 15发布后A股上涨3.5%')).toBe('iPhone 15 发布 后 A股 上涨 3.5 %')
})

test('reads traditional and full-width text as simplified, and keeps it as typed', () => {
  expect(labels('臺灣的５Ｇ網絡發展迅速！')).toEqual(labels('台湾的5G网络发展迅速!'))
  expect(words('臺灣的５Ｇ網絡')).toBe('臺灣 的 ５Ｇ 網絡')
})

test('ignores invisible characters inside a word', () => {
  expect(labels('\ufeff地\u200b铁开通')).toEqual(labels('地铁开通'))
})

test('ends a sentence after its closing quotation mark, at a line break and at a space', () => {
  expect(sentences('广播说：“车来了！”“好。”\n地铁开通 票价不变')).toEqual([
    '广播说：“车来了！”',
    '“好。”',
    '地铁开通',
    '票价不变',
  ])
})

test('joins a word that a hard-wrapped line splits', () => {
  expect(words('这条线路经过市区东部的新建地\n铁车站以后继续向南一直通到机\n场。')).toMatch(
    / 地铁.* 机场 /,
  )
})

test('labels exactly the tokens of any text', () => {
  const pieces = fc.constantFrom(...Array.from('地鐵𠮷㍿，。 \nA股1.İß😀\ud800\ufe00'), 'www.a.org')
  const places = (tokens) => tokens.map(({ text, start, end }) => [text, start, end])
  fc.assert(
    fc.property(fc.string({ unit: pieces, maxLength: 30 }), (body) => {
      expect(places(tag(body))).toEqual(places(tokenizeArticle({ body })))
      expect(tag(body).every(({ key, pos }) => typeof key === 'string' && pos)).toBe(true)
    }),
    { seed: 1, numRuns: 300 },
  )
})
