import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { newDraft, withAccepted, withEdited, withMoved, withRejected, withText } from './draft.ts'
import { readDraft, writeDraft } from './format.ts'
import { changeDraft, openArticle, travel, useDraft } from './store.ts'

const ARTICLE = { title: 'Giá vàng', lead: 'Sáng nay.', body: 'Giá vàng tăng mạnh ở TP.HCM.' }
const topics = (...texts) => texts.map((text) => ({ text, type: 'topic' }))
const tagged = (...texts) => withAccepted(newDraft(ARTICLE), topics(...texts))
const texts = ({ accepted }) => accepted.map(({ text }) => text)

describe('decisions', () => {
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
})

describe('text', () => {
  it('clears what is left of a sample when its body is replaced, and nothing of the user’s', () => {
    const retitled = withText(newDraft(ARTICLE, true), 'title', 'Mưa lớn')
    expect(withText(retitled, 'body', 'Huế ngập sâu').article).toEqual({
      title: 'Mưa lớn',
      lead: '',
      body: 'Huế ngập sâu',
    })
    expect(withText(newDraft(ARTICLE), 'body', 'Huế ngập sâu').article.lead).toBe(ARTICLE.lead)
  })

  it('keeps a sample whole through a small edit', () => {
    const body = `${ARTICLE.body} Thêm một câu dài hơn cả phần đã có của bài mẫu.`
    expect(withText(newDraft(ARTICLE, true), 'body', body).article).toEqual({ ...ARTICLE, body })
  })

  it('undoes decisions without undoing typing, and brings back a replaced article', () => {
    openArticle(ARTICLE)
    changeDraft((draft) => withAccepted(draft, topics('vàng')))
    changeDraft((draft) => withText(draft, 'lead', 'Chiều nay.'))
    openArticle({})
    travel('undo')
    expect(useDraft.getState()).toMatchObject({
      article: { lead: 'Chiều nay.' },
      accepted: topics('vàng'),
    })
    travel('undo')
    expect(useDraft.getState()).toMatchObject({ article: { lead: 'Chiều nay.' }, accepted: [] })
  })
})

describe('the stored draft', () => {
  const stored = readFileSync(new URL('fixtures/draft-v1.json', import.meta.url), 'utf8')

  it('opens from version 1, and is written back the same', () => {
    const draft = readDraft(stored)
    expect(draft).toMatchObject({
      article: { title: 'Giá cà phê tăng' },
      language: 'vi',
      accepted: [{ text: 'giá cà phê' }, { text: 'Đắk Lắk', type: 'place' }],
      rejected: ['nông dân'],
    })
    expect(writeDraft(draft)).toBe(stored.trim())
  })

  it.each([
    ['cut short', stored.slice(0, 80)],
    ['of the wrong shape', stored.replace('"place"', '7')],
    ['from a newer version', stored.replace('"formatVersion":1', '"formatVersion":2')],
  ])('is refused when %s', (_, text) => {
    expect(readDraft(text)).toBeUndefined()
  })
})
