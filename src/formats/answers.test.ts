import { expect, it } from 'vitest'
import { read } from './testing/reading.ts'

const tagsIn = async (...file: Parameters<typeof read>) =>
  (await read(...file)).map((row) => 'article' in row && row.tags)

it.each(['tags', 'Từ khóa', 'input_keyphrases'])(
  'takes %s for the tags of a file that Keylens has tagged, blank or not',
  async (name) => {
    const csv = `title,${name},keyphrases,present,absent\nOne,ferries,quay,quay,\nTwo,,pier,pier,\n`
    expect(await tagsIn('tagged.csv', csv)).toEqual([['ferries'], []])
    expect(await tagsIn('tagged.csv', csv, { columns: { tags: 'keyphrases' } })).toEqual([
      ['quay'],
      ['pier'],
    ])
  },
)

it('does so in JSON lines', async () => {
  const keyphrases = [{ text: 'quay', kind: 'present', score: 0.9 }]
  const rows = [{ tags: null }, { input_keyphrases: ['ferries'] }]
  const lines = rows.map((row) => JSON.stringify({ title: 'One', ...row, keyphrases }))
  expect(await tagsIn('tagged.jsonl', lines.join('\n'))).toEqual([[], ['ferries']])
})

it('takes the exported tags where the file has no others', async () => {
  const csv = 'title,keyphrases,present,absent,reviewed\nOne,quay,quay,,yes\n'
  expect(await tagsIn('reviewed.csv', csv)).toEqual([['quay']])
})
