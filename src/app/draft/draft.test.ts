import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import {
  newDraft,
  withAccepted,
  withEdited,
  withMoved,
  withoutTag,
  withRejected,
  withSuggested,
} from './draft.ts'
import { readDraft, writeDraft } from './format.ts'

const ARTICLE = { title: 'Giá vàng', lead: 'Sáng nay.', body: 'Giá vàng tăng mạnh ở TP.HCM.' }
const topics = (...texts) => texts.map((text) => ({ text, type: 'topic' }))
const tagged = (...texts) => withAccepted(newDraft(ARTICLE), topics(...texts))
const texts = ({ accepted }) => accepted.map(({ text }) => text)

describe('decisions', () => {
  it('takes a final s for a plural in English alone', () => {
    const both = (language) => withAccepted(tagged('Window'), topics('Windows'), language)
    expect(texts(both('en'))).toEqual(['Window'])
    expect(texts(both('vi'))).toEqual(['Window', 'Windows'])
    expect(texts(withRejected(both('vi'), 'Windows', 'vi'))).toEqual(['Window'])
  })

  it('keeps one spelling of a tag, the first', () => {
    expect(texts(tagged('TP.HCM', 'TP HCM', ' hoà  bình ', 'hòa bình', ' '))).toEqual([
      'TP.HCM',
      'hoà bình',
    ])
  })

  it('never holds a tag as both accepted and rejected', () => {
    const rejected = withRejected(tagged('vàng'), 'Vàng')
    expect(rejected).toMatchObject({ accepted: [], rejected: ['Vàng'] })
    expect(withAccepted(rejected, topics('vàng')).rejected).toEqual([])
  })

  it('merges a tag edited into another, and removes one edited to nothing', () => {
    expect(texts(withEdited(tagged('a', 'b', 'c'), 2, topics('A')[0]))).toEqual(['a', 'b'])
    expect(texts(withEdited(tagged('a'), 0, topics('')[0]))).toEqual([])
  })

  it('moves a tag, but not past either end', () => {
    expect(texts(withMoved(tagged('a', 'b', 'c'), 0, 2))).toEqual(['b', 'c', 'a'])
    expect(texts(withMoved(tagged('a', 'b'), 0, -1))).toEqual(['a', 'b'])
  })

  it('tells an acronym from the word that it spells', () => {
    const words = ['aid', 'AIDS', 'us', 'US', 'WHO', 'who', 'ai', 'AI']
    expect(texts(tagged(...words, 'Aid', 'NASA', 'Nasa'))).toEqual([...words, 'NASA'])
  })

  it('lets a reworded tag stand for its suggestion', () => {
    const once = withEdited(tagged('vàng'), 0, topics('giá vàng')[0])
    const twice = withEdited(once, 0, topics('giá vàng SJC')[0])
    expect(texts(withSuggested(twice, topics('vàng', 'USD')))).toEqual(['giá vàng SJC', 'USD'])
    expect(texts(withoutTag(twice, 'vàng'))).toEqual([])
    expect(texts(withAccepted(twice, topics('vàng')))).toEqual(['giá vàng SJC', 'vàng'])
  })
})

describe('the stored draft', () => {
  const stored = readFileSync(new URL('fixtures/draft-v1.json', import.meta.url), 'utf8')

  it('opens from version 1, and again from the version that it is saved in', () => {
    const draft = readDraft(stored)
    expect(draft).toMatchObject({
      article: { title: 'Giá cà phê tăng' },
      language: 'vi',
      accepted: [{ text: 'giá cà phê' }, { text: 'Đắk Lắk', type: 'place' }],
      rejected: ['nông dân'],
    })
    expect(readDraft(writeDraft(draft))).toEqual(draft)
  })

  it.each([
    ['cut short', stored.slice(0, 80)],
    ['of the wrong shape', stored.replace('"place"', '7')],
    ['from a newer version', stored.replace('"formatVersion":1', '"formatVersion":3')],
  ])('is refused when %s', (_, text) => {
    expect(readDraft(text)).toBeUndefined()
  })
})
