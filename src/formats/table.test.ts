import fc from 'fast-check'
import Papa from 'papaparse'
import { expect, it } from 'vitest'
import { formatTable, streamTable } from './table.ts'

const keyphrases = [
  { text: 'giá vàng', kind: 'present', type: 'topic' },
  { text: 'kinh tế', kind: 'absent', type: 'topic' },
]
const tagged = (columns) => ({ columns, language: 'vi', keyphrases })
const FAILED = { file: 'a.csv', number: 3, problem: 'Bad.' }
const parse = (csv) => Papa.parse(csv, { header: true, delimiter: ',', skipEmptyLines: true }).data

async function streamed(format, rows) {
  async function* source() {
    yield* rows
  }
  let text = ''
  for await (const piece of streamTable(format, source())) text += piece
  return text
}

it('writes results after the original columns, and no formula', () => {
  expect(formatTable('csv', [tagged({ title: '=A1\nb', change: '-5' }), FAILED])).toBe(
    '\uFEFFtitle,change,language,keyphrases,present,absent,keyphrase_types,iptc_section,notice,error\r\n' +
      `"'=A1\nb",-5,vi,"giá vàng, kinh tế",giá vàng,kinh tế,"topic, topic",,,\r\n` +
      ',,,,,,,,,"a.csv, row 3: Bad."\r\n',
  )
})

it('writes a JSON line for every row, failed or not', () => {
  const lines = formatTable('jsonl', [tagged({ id: 1 }), FAILED])
    .trim()
    .split('\n')
  expect(lines.map((line) => JSON.parse(line))).toEqual([
    { language: 'vi', keyphrases, id: 1 },
    { error: 'Bad.', file: 'a.csv', row: 3 },
  ])
})

it("gives the section beside a row's own section and sections", () => {
  const sections = [{ id: 'economy', uri: 'urn:economy', score: 0.9 }]
  const rows = [{ ...tagged({ section: 'Kinh doanh', sections: ['labour'] }), sections }]
  expect(JSON.parse(formatTable('jsonl', rows))).toMatchObject({
    sections,
    section: 'Kinh doanh',
    input_sections: ['labour'],
  })
  expect(parse(formatTable('csv', rows))).toMatchObject([
    { iptc_section: 'economy', section: 'Kinh doanh', sections: '["labour"]' },
  ])
})

it('loses no original column, whatever its name', () => {
  const names = ['keyphrases', 'input_keyphrases', 'language', 'error', 'absent', 'id', '__proto__']
  const property = fc.property(fc.shuffledSubarray(names), (chosen) => {
    const values = chosen.map((name) => `my ${name}`)
    const rows = [tagged(Object.fromEntries(chosen.map((name, i) => [name, values[i]])))]
    const line = JSON.parse(formatTable('jsonl', rows))
    expect(line).toMatchObject({ language: 'vi', keyphrases })
    expect(Object.values(line).slice(2)).toEqual(values)
    const [, cells] = Papa.parse(formatTable('csv', rows), { delimiter: ',' }).data
    expect(cells.slice(0, values.length + 1)).toEqual([...values, 'vi'])
  })
  fc.assert(property, { seed: 1 })
})

it.each(['csv', 'jsonl'])('streams the same %s as it writes at once', async (format) => {
  const rows = [FAILED, tagged({ id: 1 }), tagged({ url: '/a' })]
  expect(await streamed(format, rows)).toBe(formatTable(format, rows))
})

it('keeps a column that first appears after the header was written', async () => {
  const rows = Array.from({ length: 300 }, (_, id) => tagged({ id }))
  const records = parse(await streamed('csv', [...rows, tagged({ id: 300, url: '/a' })]))
  expect(records).toHaveLength(301)
  expect(records.at(-1)).toMatchObject({ id: '300', other_columns: '{"url":"/a"}' })
})
