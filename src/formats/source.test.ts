import { expect, it } from 'vitest'
import { read, stories } from './testing/reading.ts'

const legacy = (text) => Buffer.from(text, 'latin1')
const wide = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')
const feed = (title) => `<rss><channel><item><title>${title}</title></item></channel></rss>`
const page = (head, title) =>
  `<html><head>${head}<title>${title}</title></head><body><p>One, two.</p>`

it.each([
  [
    'a.xml',
    legacy(`<?xml version="1.0" encoding="ISO-8859-1"?>${feed('Caf\xE9 \x93Bleu\x94')}`),
    'Café “Bleu”',
  ],
  ['a.xml', legacy(`<?xml version='1.0' encoding='GB2312'?>${feed('\xB4\xF3\xD3\xEA')}`), '大雨'],
  ['a.xml', wide(`<?xml version="1.0" encoding="UTF-16"?>${feed('Mưa')}`), 'Mưa'],
  ['a.html', legacy(page('<meta charset=big5>', '\xA4\x6A\xAB\x42')), '大雨'],
  [
    'a.html',
    legacy(
      page(
        `<!--${' '.repeat(2000)}--><meta http-equiv="Content-Type" content="text/html; charset=gbk">`,
        '\xB4\xF3\xD3\xEA',
      ),
    ),
    '大雨',
  ],
  ['a.html', page('<meta charset="gb2312">', '大雨'), '大雨'],
  ['a.txt', wide('Mưa\r\nTo.'), 'Mưa'],
  ['a.tsv', wide('title\tbody\r\nMưa\tTo.').swap16(), 'Mưa'],
  ['a.json', wide('{"title":"Mưa"}'), 'Mưa'],
])('reads the encoding that a file states (%#: %s)', async (name, bytes, title) => {
  expect(await stories(name, bytes)).toMatchObject([{ title }])
})

it.each([
  ['a.csv', 'title\nCafé', 'CSV UTF-8'],
  ['a.txt', 'Café', 'text editor'],
  ['a.html', page('', 'Café'), '<meta charset'],
  ['a.xml', feed('Café'), '<?xml'],
])('refuses an undeclared legacy encoding with advice for %s', async (name, text, advice) => {
  await expect(read(name, legacy(text))).rejects.toMatchObject({
    code: 'not-utf8',
    message: expect.stringContaining(advice),
  })
})

it.each(['txt', 'md', 'html', 'docx', 'csv', 'jsonl', 'json', 'xml', 'xlsx'])(
  'refuses an empty or zero-filled .%s',
  async (extension) => {
    for (const content of ['', ' \n', new Uint8Array(4096)]) {
      await expect(read(`a.${extension}`, content)).rejects.toMatchObject({
        code: expect.stringMatching(/damaged|no-articles/),
      })
    }
  },
)
