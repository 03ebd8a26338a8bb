import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { fold } from './fold.ts'
import { phraseFinder, phraseIdentity, spanOf, textOf, tokenizeArticle } from './phrases.ts'
import { splitSentences } from './sentences.ts'
import { tokenize } from './tokens.ts'

const SEEDED = { seed: 2027, numRuns: 300 }
const WORDS =
  'Giá vàng ở Thanh Hóa và Đà Nẵng tăng kỳ Mỹ thủy điện hòa khỏe TP.HCM Covid-19 1.500 tỷ , . "'.split(
    ' ',
  )
const clean = fc.array(fc.constantFrom(...WORDS), { minLength: 1, maxLength: 30 })

const DISGUISES: ((word: string) => string)[] = [
  (word) => word,
  (word) => word.normalize('NFD'),
  (word) => word.toUpperCase(),
  (word) => word.replace('Đ', '\u00d0'),
  (word) => word.replace('óa', 'oá').replace('òa', 'oà').replace('ủy', 'uỷ').replace('ỏe', 'oẻ'),
  (word) => word.replace('kỳ', 'kì').replace('Mỹ', 'Mĩ').replace('tỷ', 'tỉ'),
  (word) => word.replace(/^(\p{L})(\p{L})/u, '$1\u00ad$2'),
  (word) => `\ufeff${word}\u200b`,
]
const GAPS = [' ', '  ', '\u00a0', '\r\n', '\n\n', ' \u200b ', '\t']

const keysOf = (text: string) => tokenize(text).map(({ key }) => key)
const textsOf = (text: string) => tokenize(text).map((token) => token.text)
const sentencesOf = (text: string) =>
  splitSentences(text).map((tokens) => tokens.map((token) => token.text).join(' '))

function found(phrase: string, body: string, title = '') {
  const tokens = tokenizeArticle({ title, body })
  return phraseFinder(tokens)(phraseIdentity(phrase)).map((range) =>
    textOf({ title, body }, spanOf(tokens, range)),
  )
}

describe('tokens', () => {
  it('point into the text as given, in order, and leave out nothing visible', () => {
    fc.assert(
      fc.property(
        fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: 'grapheme' }), fc.string()),
        (text) => {
          let end = 0
          for (const token of tokenize(text)) {
            expect(token.start).toBeGreaterThanOrEqual(end)
            expect(text.slice(end, token.start)).toMatch(/^[\s\p{Cf}\p{Cc}]*$/u)
            expect(text.slice(token.start, token.end)).toBe(token.text)
            end = token.end
          }
          expect(text.slice(end)).toMatch(/^[\s\p{Cf}\p{Cc}]*$/u)
        },
      ),
      SEEDED,
    )
  })

  it('have the same keys however the text is encoded, spaced and spelled', () => {
    const choices = fc.infiniteStream(
      fc.tuple(fc.constantFrom(...DISGUISES), fc.constantFrom(...GAPS)),
    )
    fc.assert(
      fc.property(clean, choices, (words, stream) => {
        const disguised = words.map((word) => {
          const [disguise, gap] = stream.next().value
          return disguise(word) + gap
        })
        expect(keysOf(disguised.join(''))).toEqual(keysOf(words.join(' ')))
      }),
      SEEDED,
    )
  })

  it('cover whole letters and keep their shape in decomposed text', () => {
    fc.assert(
      fc.property(clean, (words) => {
        const describeAll = (text: string) =>
          tokenize(text).map(({ text, shape }) => [text.normalize(), shape])
        expect(describeAll(words.join(' ').normalize('NFD'))).toEqual(describeAll(words.join(' ')))
      }),
      SEEDED,
    )
  })

  it.each([
    'TP.HCM',
    'Covid-19',
    'U23',
    '1.500',
    "O'Neill",
    'AT&T',
    '30/4',
    '601138.SH',
    '0700.HK',
    '7203.T',
    '👩‍👩‍👧',
    'https://example.org/a?b=1',
  ])('keep %s whole', (name) =>
    expect(textsOf(`(${name}), nay`)).toEqual(['(', name, ')', ',', 'nay']),
  )

  it('part at a full stop that lacks its space, at a possessive and between Han characters', () => {
    expect(textsOf("tăng.Giá Biden's 北京５Ｇ")).toEqual([
      'tăng',
      '.',
      'Giá',
      'Biden',
      "'s",
      '北',
      '京',
      '５Ｇ',
    ])
  })
})

describe('folding', () => {
  it('is stable', () => {
    fc.assert(
      fc.property(clean, (words) => fold(fold(words.join(' '))) === fold(words.join(' '))),
      SEEDED,
    )
  })

  it('keeps different tones and different numbers apart', () => {
    expect(new Set(['hoa', 'hóa', 'hòa', 'họa', '1.5', '15'].map(phraseIdentity)).size).toBe(6)
  })
})

describe('sentences', () => {
  it('end at punctuation and line breaks, but not after a short form', () => {
    expect(sentencesOf('Mưa ở TP. Huế. Gió mạnh!\nẢnh minh họa\r\n\r\nNước rút.')).toEqual([
      'Mưa ở TP . Huế .',
      'Gió mạnh !',
      'Ảnh minh họa',
      'Nước rút .',
    ])
  })

  it.each([
    '工业富联（601138.SH）上涨。',
    '代码000001.SZ的股价',
    'It is No.1 at Jet.AI now.',
    '在BRK.B和Sina.cn上',
  ])('do not end inside a name or a code: %s', (text) => expect(sentencesOf(text)).toHaveLength(1))

  it('end at a full stop that lacks its space', () => {
    expect(sentencesOf('Xong năm 2020.Giá tăng。5G来了')).toHaveLength(3)
  })

  it('run on across the lines of hard-wrapped text', () => {
    const text =
      'Giá vàng tăng mạnh tại Hà Nội và nhiều nơi khác trong tuần qua. Người mua xếp hàng từ sớm.'
    const wrapped = text.replace('Hà ', 'Hà\n').replace('khác ', 'khác\n').replace('mua ', 'mua\n')
    expect(sentencesOf(wrapped)).toEqual(sentencesOf(text))
  })
})

describe('phrases', () => {
  it('are found in every spelling, and shown as typed', () => {
    expect(found('TP HCM', 'TP.HCM, TPHCM và TP. HCM')).toEqual(['TP.HCM', 'TPHCM', 'TP. HCM'])
    expect(found('thanh hoá', 'về Thanh\r\nHóa')).toEqual(['Thanh Hóa'])
    expect(found('tariff', 'New tariffs')).toEqual(['tariffs'])
    expect(found('Sao Biển', 'tàu Sao "Biển" cập bến')).toEqual(['Sao "Biển"'])
  })

  it('are not found inside a word, across a sentence or across fields', () => {
    expect(found('art', 'The party')).toEqual([])
    expect(found('giá vàng', 'Tăng giá. Vàng khan hiếm')).toEqual([])
    expect(found('giá vàng', 'vàng khan hiếm', 'Tăng giá')).toEqual([])
  })
})
