import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { strFromU8, strToU8, unzipSync, Zip, ZipDeflate, zipSync } from 'fflate'
import Papa from 'papaparse'
import { describe, expect, it } from 'vitest'
import { readArticles } from './read.ts'

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url))

async function rowsOf(file) {
  const rows = []
  for await (const row of readArticles(file)) rows.push(row)
  return rows
}
const read = (name, content = fixture(name)) => rowsOf(new File([content], name))
const articlesOf = async (...file) => (await read(...file)).map((row) => row.article ?? row.number)

function endless(name, text) {
  const chunk = strToU8(text.repeat(65_536))
  return { name, stream: () => new ReadableStream({ pull: (stream) => stream.enqueue(chunk) }) }
}

const GOLD = {
  article: {
    title: 'Giá vàng tăng, người mua xếp hàng',
    body: 'Giá vàng tăng mạnh trong phiên sáng.\n\nNhiều cửa hàng treo biển "hết vàng nhẫn".',
  },
  tags: ['giá vàng', 'vàng nhẫn'],
}
const RAIN = {
  article: { title: 'Mưa lớn ở TP.HCM', body: 'Mưa lớn gây ngập; nhiều tuyến đường ùn tắc.' },
  tags: ['TP.HCM', 'ngập'],
}

describe('every format', () => {
  const tables = ['jsonl', 'json', 'csv', 'tsv', 'xlsx'].map((end) => `articles.${end}`)
  it.each([...tables, 'feed.xml', 'wordpress.xml'])('reads the articles of %s', async (name) => {
    const rows = await read(name)
    expect(rows.map(({ article, tags }) => ({ article, tags }))).toEqual([GOLD, RAIN])
  })

  it.each(['txt', 'md', 'html', 'docx'])('reads the article alone from a .%s', async (end) => {
    const [title, ...paragraphs] = fixture('article.txt').toString().trim().split('\n\n')
    expect(await articlesOf(`article.${end}`)).toEqual([{ title, body: paragraphs.join('\n\n') }])
  })

  it.each(['articles.csv', 'articles.jsonl', 'article.md', 'feed.xml'])(
    'reads %s alike with a BOM and CRLF, a byte at a time',
    async (name) => {
      const bytes = strToU8(`\uFEFF${fixture(name).toString().replaceAll('\n', '\r\n')}`)
      const stream = () => ReadableStream.from(Array.from(bytes, (byte) => Uint8Array.of(byte)))
      expect(await rowsOf({ name, stream })).toEqual(await read(name))
    },
  )
})

describe('a table', () => {
  const ARTICLE = { title: 'Mưa', body: 'Mưa to, gió lớn' }

  it.each([
    'TIÊU ĐỀ;Nội dung\nMưa;Mưa to, gió lớn',
    'sep=;\nBài trong tuần, bản nháp\n\n headline ;Content;;\n;;;\nMưa;Mưa to, gió lớn;;\n\n',
    '标题\t正文\rMưa\tMưa to, gió lớn\r',
    'noi_dung|tieu_de\nMưa to, gió lớn|Mưa\nnoi_dung|tieu_de',
    'Title,Text,Body\nMưa,khác,"<p>Mưa to, <b>gió</b> lớn</p>"',
    'title,body\n<b>Mưa</b>,"Mưa to, gi&oacute; lớn"',
    '"id", "title", "body"\n1, "Mưa" ,  "Mưa to, gió lớn"',
  ])('is read however it was saved: %j', async (csv) => {
    expect(await articlesOf('a.CSV', csv)).toEqual([ARTICLE])
  })

  it('keeps any text in any cell', async () => {
    const cell = fc.string({ unit: fc.constantFrom(...Array.from('aạ ,;\t"\n|')) })
    const rows = fc.array(fc.tuple(cell, cell), { minLength: 1 })
    const property = fc.asyncProperty(
      rows,
      fc.constantFrom(',', ';', '\t'),
      async (all, delimiter) => {
        const records = all.map(([title, body], i) => ({ id: `${i}`, title, body }))
        const found = await read('a.csv', Papa.unparse(records, { delimiter }))
        expect(found.map(({ columns }) => columns)).toEqual(records)
      },
    )
    await fc.assert(property, { seed: 1 })
  })

  it('carries unnamed and repeated columns through', async () => {
    const [row] = await read('a.csv', ',title,note,note\n7,Mưa,a,b')
    expect(row.columns).toEqual({ 'column 1': '7', title: 'Mưa', note: 'a', 'note 4': 'b' })
  })

  it('numbers rows as a spreadsheet does, and writes its dates plainly', async () => {
    expect((await read('articles.csv')).map(({ number }) => number)).toEqual([2, 3])
    const [row] = await read('articles.xlsx')
    expect(row).toMatchObject({ number: 4, columns: { STT: 1, Ngày: '2026-03-01' } })
  })

  it.each(['a,b,c', 'a', '"a" b,c', 'a,"never closed'])('goes on after the row %j', async (bad) => {
    const csv = `title,body\n${bad}\nMưa,to\n"Gió","lớn"`
    const rest = [
      { title: 'Mưa', body: 'to' },
      { title: 'Gió', body: 'lớn' },
    ]
    expect(await articlesOf('a.csv', csv)).toEqual([2, ...rest])
  })

  it('tells a quoted cell after a space from a quotation in the text', async () => {
    const csv = 'title, body\nMưa, "to, ""rất"" to\n\nvà, ""lâu"""\nGió, "Bão" tới'
    expect(await articlesOf('a.csv', csv)).toEqual([
      { title: 'Mưa', body: 'to, "rất" to\n\nvà, "lâu"' },
      { title: 'Gió', body: ' "Bão" tới' },
    ])
  })

  it('reads a quote at the start of an unquoted TSV cell', async () => {
    const articles = await articlesOf('a.tsv', 'title\tbody\n"Bão" giá\tto')
    expect(articles).toEqual([{ title: '"Bão" giá', body: 'to' }])
  })

  it('names a column that seems to hold the article rather than tag the title alone', async () => {
    const [row] = await read('a.csv', `title,chi_tiet\nMưa,${'Mưa to. '.repeat(100)}`)
    expect(row.problem).toContain('"chi_tiet"')
  })

  it.each(['a.jsonl', 'a.csv'])('streams: %s gives rows before it ends', async (name) => {
    const line = name === 'a.csv' ? 'title\nMưa\n' : '{"title":"Mưa"}\n'
    const rows = readArticles(endless(name, line))
    expect((await rows.next()).value.article).toEqual({ title: 'Mưa' })
    await rows.return()
  })
})

describe('JSON', () => {
  it('reports each bad line by its number', async () => {
    const lines = [
      '{"title":"a"}',
      '{"title":',
      '',
      '[1]',
      '{"body":{}}',
      '{"id":1}',
      '{"lead":"b"}',
    ]
    const articles = await articlesOf('a.jsonl', lines.join('\n'))
    expect(articles).toEqual([{ title: 'a' }, 2, 4, 5, 6, { lead: 'b' }])
  })

  it.each([
    '{"title":"Báo","items":[{"title":"a","body":"b"}]}',
    '{"title":"a","body":["b"],"related":[{"title":"c"}]}',
  ])('finds the article in %s', async (json) => {
    expect(await articlesOf('a.json', json)).toEqual([{ title: 'a', body: 'b' }])
  })

  it('reads JSON Lines that were saved as .json', async () => {
    expect(await read('a.json', fixture('articles.jsonl'))).toEqual(await read('articles.jsonl'))
  })

  it('keeps every digit of a long id', async () => {
    const [row] = await read('a.jsonl', '{"id":1234567890123456789,"n":1.5,"title":"a"}')
    expect(row.columns).toEqual({ id: '1234567890123456789', n: 1.5, title: 'a' })
  })
})

describe('a document', () => {
  it('takes its title and tags from Markdown front matter', async () => {
    const [row] = await read('a.md', '---\ntitle: "Giá: vàng"\ntags: [a, b]\n---\n\n*Nội* dung')
    expect(row).toMatchObject({
      article: { title: 'Giá: vàng', body: 'Nội dung' },
      tags: ['a', 'b'],
    })
  })

  it('is read from a zip that states no sizes, as LibreOffice writes them', async () => {
    const chunks = []
    const zip = new Zip((_, chunk) => chunks.push(chunk))
    for (const [name, bytes] of Object.entries(unzipSync(fixture('article.docx')))) {
      const entry = new ZipDeflate(name)
      zip.add(entry)
      entry.push(bytes, true)
    }
    zip.end()
    expect(await read('article.docx', new Blob(chunks))).toEqual(await read('article.docx'))
  })

  it('is read from an Atom entry', async () => {
    const entry = `<entry><title>A &amp; B</title><link href="/a"/><category term="x"/>
      <summary>Sapo</summary><content type="xhtml"><div><p>Một</p><p>Hai</p></div></content></entry>`
    expect(await read('a.xml', `<feed>${entry}</feed>`)).toMatchObject([
      { article: { title: 'A & B', lead: 'Sapo', body: 'Một\n\nHai' }, columns: { link: '/a' } },
    ])
  })
})

describe('a file that cannot be read', () => {
  it.each([
    ['a.pdf', '%PDF', 'unsupported-format', '.docx'],
    ['a.xml', '<urlset/>', 'unsupported-format', 'RSS'],
    ['a.csv', Buffer.from('title\nCafé', 'latin1'), 'not-utf8', 'CSV UTF-8'],
    ['a.csv', 'a,b\n1,2', 'unclear-columns', '"title"'],
    ['a.csv', 'body,content\n1,2', 'unclear-columns', '"content"'],
    ['a.csv', 'title,body\n', 'no-articles', 'no articles'],
    ['a.json', '[{"title":', 'damaged', 'JSON'],
    ['a.jsonl', fixture('articles.json'), 'damaged', '.json'],
    ['a.xml', fixture('feed.xml').toString().slice(0, 500), 'damaged', 'cut short'],
    ['a.docx', fixture('article.docx').subarray(0, 1500), 'damaged', 'damaged'],
    ['a.xlsx', 'title,body', 'damaged', 'not the format'],
    ['a.html', '<div>'.repeat(501), 'too-large', '500 deep'],
    ['a.html', '<br>'.repeat(50_001), 'too-large', '50,000 elements'],
    ['a.md', '>'.repeat(20_000), 'damaged', 'nested'],
  ])('names the cause (%#: %s)', async (name, content, code, cause) => {
    const refusal = { name: 'FormatError', code, message: expect.stringContaining(cause) }
    await expect(read(name, content)).rejects.toMatchObject(refusal)
  })

  it.each(['a.jsonl', 'a.csv', 'a.txt', 'a.html'])(
    'refuses an endless line in %s',
    async (name) => {
      await expect(rowsOf(endless(name, 'a'))).rejects.toMatchObject({ code: 'too-large' })
    },
  )

  it('refuses a file over 100 MB without opening it', async () => {
    await expect(rowsOf({ name: 'a.csv', size: 101 * 2 ** 20 })).rejects.toThrow('100 MB')
  })

  it('refuses a zip bomb, even one that understates its size', async () => {
    const bomb = zipSync({ 'word/document.xml': new Uint8Array(21 * 2 ** 20) }, { level: 1 })
    await expect(read('a.docx', bomb)).rejects.toThrow('20 MB')
    new DataView(bomb.buffer).setUint32(22, 1000, true)
    await expect(read('a.docx', bomb)).rejects.toThrow('20 MB')
  })

  it('refuses a sheet that a stray cell makes vast', async () => {
    const parts = unzipSync(fixture('articles.xlsx'))
    const sheet = 'xl/worksheets/sheet2.xml'
    const stray = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>'
    parts[sheet] = strToU8(strFromU8(parts[sheet]).replace('</sheetData>', stray))
    await expect(read('a.xlsx', zipSync(parts))).rejects.toThrow('stray cells')
  })
})
