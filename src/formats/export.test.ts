import fc from 'fast-check'
import { parseHTML } from 'linkedom'
import Papa from 'papaparse'
import { describe, expect, it } from 'vitest'
import { ninjsStory } from './cms/ninjs.ts'
import { exportTags, tagsLeftOut } from './export.ts'

const tag = (text, type = 'topic', score = 0.5) => ({ text, kind: 'present', type, score })
const TAGGING = {
  article: { title: 'Giá vàng tăng', body: 'Giá vàng ở TP.HCM tăng.' },
  language: 'vi',
  keyphrases: [tag('giá vàng', 'topic', 0.834), tag('TP.HCM', 'place'), tag('SJC', 'organisation')],
}

it('writes a comma list', () => {
  expect(exportTags('list', TAGGING)).toBe('giá vàng, TP.HCM, SJC')
})

it('writes each hashtag once, in one word', () => {
  const texts = ['giá vàng'.normalize('NFD'), 'TP.HCM', 'TP HCM', 'iPhone 15', '北京', '!?']
  const keyphrases = texts.map((text) => tag(text))
  expect(exportTags('hashtags', { ...TAGGING, keyphrases })).toBe('#GiáVàng #TPHCM #iPhone15 #北京')
})

it.each([
  ['Alzheimer’s disease', '#AlzheimersDisease'],
  ["O'Neill", '#ONeill'],
  ['C++', '#CPlusPlus'],
  ['C#', '#CSharp'],
  ['OPEC+', '#OPECPlus'],
  ['Johnson & Johnson', '#JohnsonAndJohnson'],
  ['Covid-19', '#Covid19'],
  ['U23 2026', '#U23_2026'],
  ['lễ 30/4', '#Lễ30_4'],
  ['1.500 tỷ', '#1500Tỷ'],
  ['埃隆·马斯克', '#埃隆马斯克'],
])('keeps the meaning of %s in a hashtag', (text, hashtag) => {
  expect(exportTags('hashtags', { ...TAGGING, keyphrases: [tag(text)] })).toBe(hashtag)
})

it.each(['1,5 tỷ', 'GDP 6,5%', 'thuế 20％', '$5 meal', 'rét -5 độ', 'XBB.1.5', '.NET', 'x<y'])(
  'leaves %s out of the hashtags, and says so',
  (text) => {
    const tagging = { ...TAGGING, keyphrases: [tag(text), tag('SJC')] }
    expect(exportTags('hashtags', tagging)).toBe('#SJC')
    expect(tagsLeftOut('hashtags', tagging)).toEqual([text])
  },
)

it('gives a tag with a comma as article:tag only, and says so', () => {
  const tagging = { ...TAGGING, keyphrases: [tag('1,5 tỷ'), tag('SJC')] }
  expect(exportTags('meta', tagging)).toMatch(/"keywords" content="SJC">\n.*content="1,5 tỷ"/)
  expect(tagsLeftOut('meta', tagging)).toEqual(['1,5 tỷ'])
})

it('writes CSV as Excel expects it', () => {
  expect(exportTags('csv', TAGGING)).toMatch(
    /^\uFEFFtag,kind,type,score,iptc_section\r\ngiá vàng,present,topic,0.834,\r\n/,
  )
})

it('gives schema.org the type of each tag', () => {
  expect(JSON.parse(exportTags('jsonld', TAGGING))).toMatchObject({
    '@type': 'NewsArticle',
    headline: 'Giá vàng tăng',
    about: [
      { '@type': 'Thing' },
      { '@type': 'Place', name: 'TP.HCM' },
      { '@type': 'Organization' },
    ],
  })
})

it('sorts tags into the fields of ninjs', () => {
  expect(JSON.parse(exportTags('ninjs', TAGGING))).toEqual({
    uri: expect.stringMatching(/^urn:uuid:/),
    standard: expect.objectContaining({ name: 'ninjs', version: '3.0' }),
    type: 'text',
    language: 'vi',
    headlines: [{ contentType: 'text/plain', value: 'Giá vàng tăng' }],
    bodies: [{ contentType: 'text/plain', value: 'Giá vàng ở TP.HCM tăng.' }],
    subjects: [{ name: 'giá vàng', confidence: 83 }],
    people: [],
    places: [{ name: 'TP.HCM' }],
    events: [],
    objects: [],
    organisations: [{ name: 'SJC' }],
  })
})

describe('the section', () => {
  const uri = 'http://cv.iptc.org/newscodes/mediatopic/04000000'
  const sections = [
    { id: 'economy', uri, score: 0.7 },
    { id: 'politics', uri: uri.replace('04', '11'), score: 0.2 },
  ]
  const exported = (format, language = 'vi') =>
    exportTags(format, { ...TAGGING, language, sections })

  it('is in JSON with its runners-up, and in each row of CSV', () => {
    expect(JSON.parse(exported('json')).sections).toEqual(sections)
    expect(exported('csv').match(/,economy\r\n/g)).toHaveLength(3)
  })

  it.each([
    ['vi', 'Kinh tế'],
    ['zh', '财经'],
    ['fr', 'Economy'],
  ])('is named for the readers of a page in %s', (language, name) => {
    expect(exported('meta', language)).toContain(`"article:section" content="${name}">`)
    expect(JSON.parse(exported('jsonld', language)).articleSection).toBe(name)
  })

  it('has its IPTC code in ninjs, and is not read back as a tag', () => {
    const item = JSON.parse(exported('ninjs'))
    expect(item.subjects[0]).toEqual({ name: 'Kinh tế', uri, confidence: 70 })
    expect(ninjsStory(item).tags).toEqual(['giá vàng', 'TP.HCM', 'SJC'])
  })
})

describe('whatever a tag holds', () => {
  const traps = [
    '</script>',
    '<script>',
    '<!--',
    '=SUM(A1)',
    '&amp;',
    ...Array.from(`"',;@+-\t\n\\ ạ😀`),
  ]
  const text = fc.string({ unit: fc.constantFrom(...traps), minLength: 1 })
  function forAnyTags(format, check) {
    const property = fc.property(fc.array(text), text, (texts, title) => {
      const keyphrases = texts.map((one) => tag(one))
      check(exportTags(format, { article: { title }, language: 'vi', keyphrases }), texts)
    })
    fc.assert(property, { seed: 1, numRuns: 300 })
  }

  it.each([
    ['json', (value) => value.keyphrases.map((phrase) => phrase.text)],
    ['jsonld', (value) => value.keywords],
    ['ninjs', (value) => value.subjects.map(({ name }) => name)],
  ])('stays text in %s, even inside a script element', (format, tagsOf) => {
    forAnyTags(format, (output, texts) => {
      expect(output).not.toContain('<')
      expect(tagsOf(JSON.parse(output))).toEqual(texts)
    })
  })

  it('stays text in meta tags', () => {
    forAnyTags('meta', (output, texts) => {
      const elements = [...parseHTML(`<html><head>${output}</head></html>`).document.head.children]
      expect(elements.map((element) => element.attributes.length)).toEqual([
        2,
        ...texts.map(() => 2),
      ])
      expect(elements.slice(1).map((meta) => meta.getAttribute('content'))).toEqual(texts)
    })
  })

  it('stays one cell of text in CSV', () => {
    forAnyTags('csv', (output, texts) => {
      const rows = Papa.parse(output, { delimiter: ',', newline: '\r\n' }).data.slice(1, -1)
      expect(rows).toHaveLength(texts.length)
      rows.forEach(([cell], i) => {
        expect([texts[i], `'${texts[i]}`]).toContain(cell)
        expect(cell).not.toMatch(/^\s*[=+@-]/)
      })
    })
  })

  it('makes only hashtags of letters and digits', () => {
    forAnyTags('hashtags', (output) => expect(output).toMatch(/^(?:#[\p{L}\p{N}_]+(?: |$))*$/u))
  })
})
