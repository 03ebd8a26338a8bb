import { describe, expect, it } from 'vitest'
import { read, stories } from '../testing/reading.ts'
import { formatTable } from '../table.ts'
import { opensAsTable } from './csv.ts'

describe("a quote left open until a later row's inch mark", () => {
  const rows = [
    'id|title|body',
    '1|"We stay|He spoke.',
    '2|Gold up|It rose.',
    '3|A 13"|It is small.',
  ]
  const file = (separator) => rows.join('\n').replaceAll('|', separator)

  it('is text in TSV', async () => {
    const titles = (await stories('a.tsv', file('\t'))).map(({ title }) => title)
    expect(titles).toEqual(['"We stay', 'Gold up', 'A 13"'])
  })

  it('spoils only its own row in CSV', async () => {
    expect(await stories('a.csv', file(','))).toMatchObject([
      expect.stringContaining('quotation'),
      { title: 'Gold up' },
      { title: 'A 13"' },
    ])
  })

  it.each(['First.\nThen, at last, rain', 'Up\nby 1,000,000', 'a\nb,c,d'])(
    'is not seen in the cell %j',
    async (body) => {
      expect(await stories('a.csv', `id,title,body\n1,Rain,"${body}"`)).toEqual([
        { title: 'Rain', body },
      ])
    },
  )
})

it.each([
  [
    'Every page needs a title, headline, description, and picture.\nThat is the rule, now, and always, they said.',
    false,
  ],
  ['The form asks for a name, headline, description, date\nand nothing else.', false],
  ['Weekly list\n\ntitle;body\nRain;It rained', true],
  ['id, title, body\n1, Rain, "It rained, hard"', true],
])('tells whether %j is a table', (text, isTable) => {
  expect(opensAsTable(text)).toBe(isTable)
})

describe('unknown headers', () => {
  const csv = 'Bài trong tuần\nMã;Tin;Chi tiết\n7;Mưa;Mưa to, gió lớn\n8;Gió;Gió mạnh'

  it('are offered to choose from', async () => {
    const choices = [{ name: 'Mã' }, { name: 'Tin', sample: 'Mưa' }, { name: 'Chi tiết' }]
    await expect(read('a.csv', csv)).rejects.toMatchObject({ code: 'unclear-columns', choices })
  })

  it('are read as chosen', async () => {
    const [first] = await stories('a.csv', csv, { columns: { title: 'tin', body: 'Chi tiết' } })
    expect(first).toEqual({ title: 'Mưa', body: 'Mưa to, gió lớn' })
  })

  it('and rival ones give way to a choice, which must exist', async () => {
    const rivals = 'title,body,content\nRain,a,b'
    expect(await stories('a.csv', rivals, { columns: { body: 'content' } })).toEqual([
      { title: 'Rain', body: 'b' },
    ])
    await expect(read('a.csv', 'title,body\na,b', { columns: { body: 'bdy' } })).rejects.toThrow(
      '"bdy"',
    )
  })
})

it.each([';', '\t', ','])(
  'comes back split by %j, in order and with its refused rows',
  async (separator) => {
    const lines = ['|title|2024|2023|note|note', '1|Rain|5|6|a|b', '2|Wind|7|8|c|d|extra']
    const rows = await read('a.csv', lines.join('\n').replaceAll('|', separator))
    const tagged = rows.map((row) =>
      'problem' in row ? row : { ...row, language: 'en', keyphrases: [], reviewed: true },
    )
    expect(formatTable('csv', tagged).slice(1).replaceAll(separator, '|').split('\r\n')).toEqual([
      `${lines[0]}|column 7|language|keyphrases|present|absent|keyphrase_types|iptc_section|notice|reviewed|error`,
      `${lines[1]}||en|||||||yes|`,
      expect.stringContaining(`${lines[2]}|||||||||row 3: The header has 6 cells`),
      '',
    ])
    expect(formatTable('jsonl', tagged)).toContain(
      '"reviewed":true,"column 1":"1","title":"Rain","2024":"5","2023":"6"',
    )
  },
)
