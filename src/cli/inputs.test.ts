// These run the built command on the real models: `npm run build:library` comes first.

import { spawnSync } from 'node:child_process'
import { strToU8, zipSync } from 'fflate'
import { beforeAll, describe, expect, it } from 'vitest'
import { checkInput } from '../engine/fixtures/check-input.ts'
import { INPUTS } from '../engine/fixtures/inputs.ts'

const MEGABYTE = 2 ** 20

function tag(args, input) {
  const command = ['--max-old-space-size=256', 'dist/lib/cli.js', 'tag', ...args]
  return spawnSync(process.execPath, command, { input, encoding: 'utf8', maxBuffer: Infinity })
}

describe('in one batch', () => {
  const articles = INPUTS.flatMap(({ article, sameAs }) => (sameAs ? [article, sameAs] : [article]))
  let results
  beforeAll(() => {
    const jsonl = articles.map((article) => JSON.stringify(article)).join('\r\n')
    const { stdout, stderr } = tag(['--format', 'jsonl', '--jobs', '1'], jsonl)
    expect(stderr).toBe('')
    results = stdout.split('\n', articles.length).map((line) => JSON.parse(line))
  })

  it.each(INPUTS.map((input) => [input.name, input]))('%s', (_, input) =>
    checkInput(input, async (article) => results[articles.indexOf(article)]),
  )
})

describe('within 256 MB of heap', () => {
  it.each([
    ['jsonl', '20,000,000 characters'],
    ['csv', '20,000,000 characters'],
    ['json', '100 MB'],
  ])('refuses an endless line of %s', (format, limit) => {
    const { stderr, status } = tag(['--input-format', format], Buffer.alloc(101 * MEGABYTE, 'a'))
    expect({ stderr, status }).toEqual({ stderr: expect.stringContaining(limit), status: 1 })
  })

  it('refuses a zip bomb', () => {
    const bomb = zipSync({ 'word/document.xml': strToU8('<w:p/>'.repeat(4 * MEGABYTE)) })
    const { stderr, status } = tag(['--input-format', 'docx'], bomb)
    expect({ stderr, status }).toEqual({ stderr: expect.stringContaining('20 MB'), status: 1 })
  })
})
