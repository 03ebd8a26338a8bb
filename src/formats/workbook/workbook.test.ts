// The workbooks here are written and read back by ExcelJS, which shares no code with ours.

import ExcelJS from 'exceljs'
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import { describe, expect, it } from 'vitest'
import { read, stories } from '../testing/reading.ts'
import { writeWorkbook } from './write.ts'

const TEXT = 'The bridge reopened on Friday.'
const TAG = '=1+1 <&> _x0041_'
const keyphrases = [{ text: TAG, kind: 'present', type: 'topic' }]

async function workbookOf(sheets, change = () => {}) {
  const workbook = new ExcelJS.Workbook()
  for (const [name, rows] of Object.entries(sheets)) workbook.addWorksheet(name).addRows(rows)
  change(...workbook.worksheets)
  return new Uint8Array(await workbook.xlsx.writeBuffer())
}

const load = (bytes) => new ExcelJS.Workbook().xlsx.load(bytes)

function edited(bytes, edits) {
  const parts = unzipSync(bytes)
  for (const [name, edit] of Object.entries(edits))
    parts[name] = strToU8(edit(strFromU8(parts[name] ?? new Uint8Array())))
  return zipSync(parts)
}

async function roundTrip(bytes) {
  const rows = (await read('a.xlsx', bytes)).map((row, i) =>
    'problem' in row ? row : { ...row, language: 'en', keyphrases, reviewed: i === 0 },
  )
  return writeWorkbook(rows, new File([bytes], 'a.xlsx'))
}

const archive = () =>
  workbookOf(
    {
      Cover: [['Kept by the library.']],
      News: [
        ['Archive'],
        [],
        [
          'code',
          'title',
          'body',
          '2024',
          '2023',
          'at',
          'time',
          'spent',
          'phone',
          'link',
          'sum',
          'Error',
        ],
        [
          123,
          'Bridge',
          TEXT,
          1,
          2,
          45355.60416666666,
          0.3958333333333333,
          1.5,
          '+84 912',
          { text: 'Read', hyperlink: 'https://example.com/?a&b' },
          { formula: 'D4+E4', result: 3 },
        ],
        [124, 'Ferry', '', 3, 4, 45355, 0, 0, '@desk', '', '', ''],
        [125, 'Tolls', '', 'They stay as they were.'],
      ],
    },
    (_, sheet) => {
      sheet.mergeCells('A1:L1')
      sheet.getRow(3).eachCell((cell) => (cell.font = { bold: true }))
      const formats = { A: '00000', F: 'dd/mm/yyyy hh:mm', G: 'h:mm', H: '[h]:mm' }
      for (const [column, format] of Object.entries(formats))
        sheet.getColumn(column).numFmt = format
      sheet.getColumn('N').hidden = true
      sheet.getCell('N4').border = { top: { style: 'thin' } }
      sheet.autoFilter = 'A3:L6'
    },
  )

describe('reading', () => {
  it('gives times to the second, codes with their zeros, and the addresses of links', async () => {
    const [first, second] = await read('a.xlsx', await archive())
    expect(first.columns).toMatchObject({
      code: '00123',
      2024: 1,
      at: '2024-03-04T14:30:00',
      time: '09:30:00',
      spent: '36:00:00',
      link: 'Read',
      link_url: 'https://example.com/?a&b',
      sum: 3,
    })
    expect(second.columns.at).toBe('2024-03-04')
  })

  it('gives every minute of a day', async () => {
    const times = Array.from(
      { length: 1440 },
      (_, minute) => new Date(Date.UTC(2024, 2, 4, 0, minute, 1)),
    )
    const rows = await read(
      'a.xlsx',
      await workbookOf({ News: [['title', 'at'], ...times.map((at) => ['a', at])] }),
    )
    expect(rows.map(({ columns }) => columns.at)).toEqual(
      times.map((at) => at.toISOString().slice(0, 19)),
    )
  })

  it('names a sheet with unknown headers, and reads it as chosen', async () => {
    const bytes = await workbookOf({
      Jan: [
        ['title', 'body'],
        ['Bridge', TEXT],
      ],
      Feb: [
        ['Tin', 'Chi tiết'],
        ['Ferry', TEXT],
      ],
      Totals: [
        ['Month', 'Stories'],
        ['Jan', 1],
      ],
    })
    const [, unclear, ...others] = await read('a.xlsx', bytes)
    expect(unclear).toMatchObject({
      problem: expect.stringContaining('"Feb"'),
      choices: [{ name: 'Tin' }, { name: 'Chi tiết' }],
    })
    expect(others).toEqual([])
    expect(await stories('a.xlsx', bytes, { columns: { title: 'Tin', body: 'Chi tiết' } })).toEqual(
      [
        { title: 'Bridge', body: TEXT },
        { title: 'Ferry', body: TEXT },
      ],
    )
  })
})

describe('the round trip', () => {
  it('leaves every cell as it was, and adds ours as text', async () => {
    const bytes = await archive()
    const [before, after] = [await load(bytes), await load(await roundTrip(bytes))]
    expect(after.worksheets.map(({ name }) => name)).toEqual(['Cover', 'News'])
    for (const sheet of before.worksheets) {
      sheet.eachRow((row) =>
        row.eachCell(({ address, value, style, isMerged }) => {
          const cell = after.getWorksheet(sheet.name).getCell(address)
          expect([cell.value, cell.style, cell.isMerged]).toEqual([value, style, isMerged])
        }),
      )
    }
    const sheet = after.getWorksheet('News')
    const added = (row) =>
      Array.from('MNOPQRSTU', (column) => sheet.getCell(`${column}${row}`).text)
    expect(added(3)).toEqual([
      'language',
      'keyphrases',
      'present',
      'absent',
      'keyphrase_types',
      'iptc_section',
      'notice',
      'reviewed',
      'keylens_error',
    ])
    expect(added(4)).toEqual([
      'en',
      expect.stringMatching(/^=1\+1 <&> /),
      expect.any(String),
      '',
      expect.any(String),
      '',
      '',
      'yes',
      '',
    ])
    expect(added(5)[7]).toBe('no')
    expect(added(6)[8]).toContain('"2024" looks like the article')
    expect(sheet.getCell('N4').type).toBe(ExcelJS.ValueType.String)
    expect([sheet.getCell('M3').font.bold, sheet.getColumn('N').hidden, sheet.autoFilter]).toEqual([
      true,
      false,
      'A3:U6',
    ])
    expect((await read('a.xlsx', await roundTrip(bytes)))[0].columns.keyphrases).toBe(TAG)
  })

  it('widens a table, so that sorting it takes the tags along', async () => {
    const columns = [{ name: 'title' }, { name: 'body' }]
    const bytes = await workbookOf({ News: [] }, (sheet) =>
      sheet.addTable({ name: 'News', ref: 'B2', columns, rows: [['Bridge', TEXT]] }),
    )
    const { table } = (await load(await roundTrip(bytes))).worksheets[0].getTable('News')
    expect([table.tableRef, table.columns.length, table.columns[2].name]).toEqual([
      'B2:L3',
      11,
      'language',
    ])
  })

  it('keeps a chart sheet and every other part byte for byte', async () => {
    const relation =
      '<Relationship Id="chart" Type="http://example.com/chartsheet" Target="/xl/chartsheets/sheet1.xml"/>'
    const bytes = edited(await archive(), {
      'xl/workbook.xml': (xml) =>
        xml.replace('</sheets>', '<sheet name="Chart" sheetId="9" r:id="chart"/>$&'),
      'xl/_rels/workbook.xml.rels': (xml) => xml.replace('</Relationships>', `${relation}$&`),
      'xl/chartsheets/sheet1.xml': () => '<chartsheet/>',
      'xl/media/image1.png': () => 'a picture',
    })
    const [before, after] = [unzipSync(bytes), unzipSync(await roundTrip(bytes))]
    const changed = Object.keys(before).filter(
      (name) => !name.endsWith('/') && String(before[name]) !== String(after[name]),
    )
    expect(changed).toEqual(['xl/worksheets/sheet2.xml'])
  })

  it('works where rows and cells have a prefix and no numbers', async () => {
    const bytes = edited(await workbookOf({ News: [['title'], ['Bridge']] }), {
      'xl/worksheets/sheet1.xml': (xml) =>
        xml
          .replace(/ r="\w+"/g, '')
          .replace(/<(\/?)(?=\w)/g, '<$1x:')
          .replace('xmlns=', 'xmlns:x='),
    })
    const [{ columns }] = await read('a.xlsx', await roundTrip(bytes))
    expect(columns).toMatchObject({ title: 'Bridge', language: 'en' })
  })

  it('makes a new workbook of other rows, losing no part of a long text', async () => {
    const columns = { id: 7, phone: '+84 912', body: 'Mưa to. '.repeat(5000) }
    const sheet = (await load(await writeWorkbook([{ columns, language: 'vi', keyphrases: [] }])))
      .worksheets[0]
    const [header, [id, phone, ...texts]] = [1, 2].map((row) => sheet.getRow(row).values.slice(1))
    expect(header.slice(0, 5)).toEqual(['id', 'phone', 'body', 'body (2)', 'language'])
    expect({ id, phone, body: texts[0] + texts[1] }).toEqual(columns)
  })
})
