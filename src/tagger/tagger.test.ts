import { encode } from '@msgpack/msgpack'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { tokenizeArticle } from '../text/phrases.ts'
import { seeded } from '../training/random.ts'
import { parseSentence } from '../training/tagger/conll.ts'
import { trainTagger } from '../training/tagger/train.ts'
import { decodeTagger, encodeTagger } from './file.ts'
import { tagArticle } from './tagger.ts'

const CORPUS = [
  'Học_sinh/N/O đọc/V/O thơ/N/O của/E/O Nguyễn_Du/Np/B-PER ./CH/O',
  'Du_khách/N/O đến/V/O tỉnh/N/B-LOC Thanh_Hoá/Np/I-LOC ./CH/O',
  'Bộ/N/B-ORG Y_tế/N/I-ORG ở/V/O Hà_Nội/Np/B-LOC ./CH/O',
  'Học_sinh/N/O học/V/O tiếng/N/B-MISC Anh/Np/I-MISC ./CH/O',
]

function train(compounds = true) {
  const sentences = CORPUS.map((sentence) => {
    const lines = sentence.split(' ').map((word) => word.replaceAll('/', '\t').replaceAll('_', ' '))
    return { ...parseSentence(lines, { compounds }), marksMisc: true }
  })
  return trainTagger(Array(60).fill(sentences).flat(), [], [], seeded(1))
}

const tagger = train()
const labelsOf = (body) =>
  tagArticle(tagger, { body }).map(
    ({ startsWord, pos, entity }) => `${startsWord ? '' : '+'}${pos} ${entity}`,
  )

describe('tagArticle', () => {
  it('labels a long article after an edit as it would afresh', () => {
    const lines = ['Học sinh đọc thơ.', 'Du khách đến Hà Nội.', 'BỘ Y TẾ Ở HÀ NỘI.']
    const body = Array.from({ length: 90 }, (_, i) => lines[i % 3]).join('\n')
    const edited = { body: body.replace('đọc thơ', 'ở Thanh Hoá') }
    tagArticle(tagger, { body })
    expect(tagArticle(tagger, edited)).toEqual(tagArticle({ ...tagger }, edited))
  })

  it('finds words, parts of speech and names in a sentence it has not seen', () => {
    expect(labelsOf('Du khách đọc thơ của Nguyễn Du.')).toEqual([
      'N O',
      '+N O',
      'V O',
      'N O',
      'E O',
      'Np B-PER',
      '+Np I-PER',
      'CH O',
    ])
  })

  it('opens a name of several words once', () => {
    expect(labelsOf('Học sinh đến tỉnh Thanh Hoá.').slice(3, 6)).toEqual([
      'N B-LOC',
      'Np I-LOC',
      '+Np I-LOC',
    ])
  })

  it('ignores Unicode form and tone placement', () => {
    expect(labelsOf('Du khách đến tỉnh Thanh Hóa.'.normalize('NFD'))).toEqual(
      labelsOf('Du khách đến tỉnh Thanh Hoá.'),
    )
  })

  it('counts sentences on through title, lead and body', () => {
    const tokens = tagArticle(tagger, { title: 'Thơ', lead: 'Học', body: 'Đọc. Đến' })
    expect(tokens.map(({ field, sentence }) => `${field} ${sentence}`)).toEqual([
      'title 0',
      'lead 1',
      'body 2',
      'body 2',
      'body 3',
    ])
  })

  it('gives well-formed labels to exactly the tokens of any article', () => {
    const words = fc.constantFrom(...'Bộ Y tế Hà Nội tỉnh Anh tiếng Du HOÁ . ,'.split(' '))
    const text = fc
      .array(fc.oneof(words, words, fc.string({ unit: 'grapheme' })))
      .map((parts) => parts.join(' '))
    const property = fc.property(fc.record({ title: text, body: text }), (article) => {
      const tokens = tagArticle(tagger, article)
      // Shapes are those of the words, whatever capitals they were given.
      const anyShape = { shape: expect.any(String) }
      expect(tokens).toMatchObject(
        tokenizeArticle(article).map((each) => ({ ...each, ...anyShape })),
      )
      tokens.forEach(({ sentence, startsWord, pos, entity }, i) => {
        const before = tokens[i - 1]?.sentence === sentence ? tokens[i - 1] : undefined
        if (entity.startsWith('I')) expect(before.entity.slice(2)).toBe(entity.slice(2))
        if (!startsWord)
          expect([pos, entity]).toEqual([before.pos, before.entity.replace('B', 'I')])
      })
    })
    fc.assert(property, { seed: 1 })
  })

  it('makes every token a word in a language without compounds', () => {
    const tokens = tagArticle(train(false), { body: 'Học sinh ở Hà Nội' })
    expect(tokens.map(({ startsWord }) => startsWord)).toEqual([true, true, true, true, true])
  })
})

describe('the tagger file', () => {
  it('gives back the same tagger, wherever in a buffer it lies', () => {
    const padded = Buffer.concat([Buffer.alloc(3), encodeTagger(tagger)])
    expect(decodeTagger(padded.subarray(3))).toEqual(tagger)
  })

  it('is the same for the same seed', () => {
    expect(encodeTagger(train())).toEqual(encodeTagger(tagger))
  })

  it('holds no words of the corpus', () => {
    expect(new TextDecoder().decode(encodeTagger(tagger))).not.toMatch(/sinh|thanh|khách/i)
  })

  it('is refused when cut short or of another format', () => {
    expect(() => decodeTagger(encodeTagger(tagger).subarray(0, 200))).toThrow()
    expect(() => decodeTagger(encode({ format: 0 }))).toThrow(/not a tagger file/)
  })
})
