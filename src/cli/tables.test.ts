// These run the built command on the real models: `npm run build:library` comes first.

import { spawnSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import ExcelJS from 'exceljs'
import { afterAll, expect, it } from 'vitest'

const COMMAND = resolve('dist/lib/cli.js')
const cwd = resolve('src/formats/fixtures')
const scratch = mkdtempSync(join(tmpdir(), 'keylens-'))
afterAll(() => rmSync(scratch, { recursive: true }))

function keylens(args, input = '') {
  return spawnSync(process.execPath, [COMMAND, ...args, '--method', 'tfidf'], { cwd, input })
}

it.each([[['articles.xlsx']], [[]]])('gives a workbook back as a workbook: %j', async (files) => {
  const input = files.length > 0 ? '' : readFileSync(join(cwd, 'articles.xlsx'))
  const { stdout } = keylens(['tag', ...files, '--format', 'xlsx'], input)
  const { worksheets } = await new ExcelJS.Workbook().xlsx.load(stdout)
  expect(worksheets).toHaveLength(2)
  expect(worksheets[1].getRow(4).values).toEqual(
    expect.arrayContaining([1, 'Giá vàng tăng, người mua xếp hàng', 'vi']),
  )
})

it('does not merge a workbook with other files', () => {
  expect(keylens(['tag', 'articles.xlsx', 'articles.csv', '--format', 'xlsx']).status).toBe(2)
})

it("scores a tagged workbook against the editors' own keyphrases", async () => {
  const workbook = new ExcelJS.Workbook()
  workbook.addWorksheet('News').addRows([
    ['title', 'keyphrases'],
    ['Giá vàng tăng mạnh', 'bóng đá'],
  ])
  const tagged = keylens(['tag', '--format', 'xlsx'], await workbook.xlsx.writeBuffer()).stdout
  const report = JSON.parse(String(keylens(['eval', '-', '--format', 'json'], tagged).stdout))
  expect(report).toMatchObject({ articles: 1, scores: { allF1At5: { value: 0 } } })
})

it('lists unknown headers, and reads the columns that it is told to', () => {
  const csv = 'Tin;Chi tiết\nMưa lớn;Mưa lớn gây ngập.'
  const { stderr } = keylens(['tag', '--input-format', 'csv'], csv)
  expect(String(stderr)).toContain('--body-column one of "Tin", "Chi tiết"')
  const args = ['tag', '--title-column', 'Tin', '--body-column', 'Chi tiết', '--format', 'csv']
  expect(String(keylens(args, csv).stdout)).toContain('\r\nMưa lớn;Mưa lớn gây ngập.;vi;')
})

it
  .skipIf(process.platform === 'win32')
  .each(['tag articles.csv --format csv', 'tag articles.xlsx --format xlsx', 'eval articles.csv'])(
  'stops when the disk fills under %s',
  (command) => {
    // A limit of one block, of which all but a few bytes are taken.
    const file = join(scratch, 'full')
    writeFileSync(file, 'x'.repeat(1000))
    const script = `ulimit -f 1; "$0" "$1" ${command} --method tfidf >> "$2"`
    const run = spawnSync('bash', ['-c', script, process.execPath, COMMAND, file], {
      cwd,
      encoding: 'utf8',
    })
    expect(run).toMatchObject({ status: 3, stderr: expect.stringContaining('cut short') })
  },
)
