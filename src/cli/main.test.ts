import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { gzipSync } from 'node:zlib'
import Papa from 'papaparse'
import { afterAll, describe, expect, it } from 'vitest'
import { COFFEE_ARCHIVE } from '../engine/fixtures/articles.ts'
import { COMMAND, FIXTURES, keylens, parseLines, TEXT, toLines } from './testing/command.ts'

const JSONL = readFileSync(join(FIXTURES, 'articles.jsonl'), 'utf8')
const ARTICLES = parseLines(JSONL)

const scratch = mkdtempSync(join(tmpdir(), 'keylens-'))
afterAll(() => rmSync(scratch, { recursive: true }))

function save(name, content) {
  writeFileSync(join(scratch, name), content)
  return join(scratch, name)
}

const tagJsonl = (args, input) =>
  parseLines(keylens(['tag', '--format', 'jsonl', ...args], input).stdout)

describe('tag', () => {
  it('prints the headline and keyphrases of text on standard input', () => {
    const { stdout, stderr, status } = keylens(['tag'], TEXT)
    expect(stdout).toMatch(/^Giá vàng tăng, người mua xếp hàng\n {2}In the article: \S/)
    expect({ stderr, status }).toEqual({ stderr: '', status: 0 })
  })

  it('gives up to --top of each kind, with spans into the fields that it prints', () => {
    const [line, ...others] = tagJsonl(['--top', '2'], TEXT)
    expect(others).toEqual([])
    expect(line.language).toBe('vi')
    const present = line.keyphrases.filter(({ kind }) => kind === 'present')
    expect(present).toHaveLength(2)
    expect(line.keyphrases.length).toBeLessThanOrEqual(4)
    for (const { text, spans } of present) {
      expect(spans.map(({ field, start, end }) => line[field].slice(start, end))).toContain(text)
    }
  })

  it('gives the same keyphrases for every format of an article', () => {
    const lines = tagJsonl(['article.txt', 'article.docx', 'article.html', 'article.md'])
    expect(lines.map(({ keyphrases }) => keyphrases)).toEqual(Array(4).fill(lines[0].keyphrases))
  })

  it.each(['articles.jsonl', 'articles.json', 'articles.csv', 'feed.xml'])(
    'recognises %s on standard input',
    (name) => {
      const lines = tagJsonl(['--method', 'tfidf'], readFileSync(join(FIXTURES, name)))
      expect(lines.map(({ title }) => title)).toEqual(ARTICLES.map(({ title }) => title))
    },
  )

  it('recognises a table on standard input under a title row', () => {
    const csv = '\uFEFFBài trong tuần;\r\n\r\nTiêu đề;Nội dung\r\nMưa lớn;Mưa lớn gây ngập.\r\n'
    expect(tagJsonl(['--method', 'tfidf'], csv)).toMatchObject([{ 'Tiêu đề': 'Mưa lớn' }])
  })

  it('adds its columns to those of a spreadsheet', () => {
    const { stdout } = keylens(['tag', 'articles.xlsx', '--format', 'csv'])
    const [row] = Papa.parse(stdout, { header: true }).data
    expect(row).toMatchObject({ STT: '1', 'Tiêu đề': ARTICLES[0].title, language: 'vi', error: '' })
    expect(row.keyphrases).not.toBe('')
  })

  it('reports bad rows and files in their places, and goes on', () => {
    const rows = `{broken\n${toLines([{ id: 7, title: 'a '.repeat(300) }, ARTICLES[0]])}`
    const files = [
      save('rows.jsonl', rows),
      'missing.csv',
      save('cut.csv.gz', gzipSync(TEXT).subarray(0, 20)),
    ]
    const { stdout, stderr, status } = keylens([
      'tag',
      '--format',
      'jsonl',
      ...files,
      'article.txt',
    ])
    expect(parseLines(stdout)).toMatchObject([
      { row: 1, error: expect.stringContaining('JSON') },
      { row: 2, id: 7, error: expect.stringContaining('500') },
      { id: '1', language: 'vi' },
      { file: 'missing.csv', error: expect.stringContaining('no such file') },
      { error: expect.stringContaining('gzip') },
      { file: 'article.txt', language: 'vi' },
    ])
    expect(stderr).toContain('rows.jsonl, row 2: ')
    expect(status).toBe(1)
  })

  it('gives on several threads what it gives on one, in order', () => {
    const input = toLines(Array.from({ length: 60 }, (_, id) => ({ ...ARTICLES[id % 2], id })))
    const lines = tagJsonl(['--jobs', '2'], input)
    expect(lines).toEqual(Array.from({ length: 60 }, (_, id) => ({ ...lines[id % 2], id })))
  })

  it('answers each line as it arrives, and ends quietly when its reader leaves', async () => {
    const child = spawn(process.execPath, [COMMAND, 'tag', '--format', 'jsonl'])
    const stderr = child.stderr.toArray()
    child.stdin.write(toLines([ARTICLES[0]]))
    const [line] = await once(createInterface(child.stdout), 'line')
    expect(JSON.parse(line).id).toBe('1')
    child.stdout.destroy()
    child.stdin.write(JSONL)
    expect(await once(child, 'exit')).toEqual([0, null])
    expect(await stderr).toEqual([])
  })

  it('takes empty input calmly', () => {
    expect(keylens(['tag'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('No keyphrases'),
    })
  })

  it('stops with one message when the models are missing', () => {
    const { stderr, status } = keylens(['tag', 'articles.jsonl', '--models', scratch])
    expect(stderr).toMatch(/^keylens: .*manifest\.json.*\n$/)
    expect(status).toBe(3)
  })

  it.each([['--top', '0'], ['--method', 'magic'], ['--colour']])('refuses %s', (...args) => {
    expect(keylens(['tag', ...args])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(args[0]),
    })
  })
})

describe('eval', () => {
  it('gives full marks to the tags that `tag` gave', () => {
    const [{ title, body, keyphrases }] = tagJsonl(['--top', '10'], TEXT)
    const tags = keyphrases.slice(0, 5).map(({ text }) => text)
    const file = save(
      'gold.jsonl.gz',
      gzipSync(toLines([{ title, body, keyphrases: tags }, { title }])),
    )
    expect(JSON.parse(keylens(['eval', file, '--format', 'json']).stdout)).toMatchObject({
      articles: 1,
      untagged: 1,
      scores: { allF1At5: { value: 100, low: 100, high: 100, count: 1 } },
    })
  })

  it('gives the desk figures for graded tags, also in its own output', () => {
    const [{ title, body, keyphrases, sections }] = tagJsonl([], TEXT)
    const tags = keyphrases.map(({ text, type }) => ({
      text: `${text}?x`,
      also: [text],
      type,
      core: true,
    }))
    const missed = tags.map((_, i) => ({ text: `tuyết ${i}`, core: true }))
    const row = { title, body, tags: [...tags, ...missed], sections: [sections[0].id] }
    const file = save('graded.jsonl', toLines([{ ...row, keyphrases: ['tuyết'] }]))
    const report = (path) => JSON.parse(keylens(['eval', path, '--format', 'json']).stdout)
    const figures = report(file)
    expect(figures).toMatchObject({
      scores: { allF1At5: { value: 0, count: 1 } },
      desk: {
        deskF: { value: expect.closeTo(200 / 3) },
        kept: { value: 100 },
        coreFound: { value: 50 },
        sectionRight: { value: 100 },
        shown: { value: keyphrases.length },
      },
    })
    const tagged = save('graded.csv', keylens(['tag', file, '--format', 'csv']).stdout)
    expect(report(tagged)).toEqual(figures)
  })

  it('prints every measure', () => {
    const { stdout, status } = keylens(['eval', 'articles.csv'])
    for (const label of ['all F1@5', 'present F1@10', 'default list F1', 'calibration error']) {
      expect(stdout).toMatch(new RegExp(`^${label} +[\\d.]+ +[\\d.]+ to [\\d.]+ +\\d$`, 'm'))
    }
    expect(status).toBe(0)
  })

  it.each(['csv', 'jsonl'])('never takes its own %s output for the truth', (format) => {
    const [{ title, body }] = tagJsonl([], TEXT)
    const tagged = (name, file) =>
      save(`${name}.${format}`, keylens(['tag', file, '--format', format]).stdout)
    const scores = (file) => keylens(['eval', file, '--format', 'json']).stdout
    const gold = save('truth.jsonl', toLines([{ title, body, keyphrases: ['vàng', 'tuyết'] }]))
    expect(scores(tagged('twice', tagged('once', gold)))).toBe(scores(gold))
    expect(scores(tagged('bare-twice', tagged('bare', 'article.txt')))).toBe('')
  })

  it('says so when no article has tags', () => {
    expect(keylens(['eval', 'article.txt'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('tags'),
    })
  })
})

describe('learn', { timeout: 120_000 }, () => {
  const archive = save('archive.jsonl', toLines([...COFFEE_ARCHIVE, { title: 'No tags here' }]))
  const story = save('story.jsonl', toLines([COFFEE_ARCHIVE[0]]))
  const method = ['--method', 'tfidf']

  it('makes a profile that tag and eval use, and keeps its rules when it learns again', () => {
    const out = join(scratch, 'house.keylens')
    const vocabulary = save('vocabulary.txt', 'Thiên tai = hạn hán, bão\r\n')
    const first = keylens(['learn', archive, '--out', out, '--vocabulary', vocabulary, ...method])
    expect(first.stdout).toMatch(
      /^Learned 3 house tags from 20 articles \(vi\)\.\nLeft out 1 .*\n.*before/,
    )
    expect(keylens(['learn', archive, '--out', out, ...method]).status).toBe(0)

    const [{ keyphrases }] = tagJsonl([story, '--profile', out, '--top', '20', ...method])
    const known = keyphrases.filter((phrase) => phrase.known).map(({ text }) => text)
    expect(known).toEqual(
      expect.arrayContaining(['Chuyện Nhà Nông 360', 'Giá Cà Phê', 'Thiên tai']),
    )
    const { stdout } = keylens(['eval', story, '--profile', out, '--format', 'json', ...method])
    expect(JSON.parse(stdout).scores.absentRecallAt10.value).toBe(100)
    expect(readdirSync(scratch).filter((name) => name.endsWith('.tmp'))).toEqual([])
  })

  it('makes a profile from rules alone, adds archives to it, and forgets one', () => {
    const out = join(scratch, 'growing.keylens')
    const learn = (...args: string[]) => keylens(['learn', '--out', out, ...method, ...args])
    expect(learn('--listed-only')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('there are none'),
    })
    const vocabulary = save('ids.txt', 'Cà phê [id: 7]')
    const blocklist = save('blocked.txt', 'Lady Gaga, Vogue')
    expect(learn('--vocabulary', vocabulary, '--blocklist', blocklist).stdout).toBe(
      'Rules: 1 listed, 2 blocked.\n',
    )
    const [{ keyphrases }] = tagJsonl([story, '--profile', out, '--top', '50', ...method])
    expect(keyphrases).toContainEqual(expect.objectContaining({ text: 'Cà phê', id: '7' }))

    learn(story)
    const page = save('page.jsonl', toLines([{ title: 'Phà mới đã đến cảng', tags: ['phà'] }]))
    expect(learn(page).stdout).toMatch(/Archive 1, story.jsonl.*\nArchive 2, page.jsonl/)
    expect(learn('--forget', 'story.jsonl').stdout).toMatch(/^Archive 1, page.jsonl.*\nRules: 1/)
  })

  it('leaves a profile as it is when an archive is cut short', () => {
    const out = join(scratch, 'kept.keylens')
    keylens(['learn', archive, '--out', out, ...method])
    const before = readFileSync(out)
    const cut = save('cut.jsonl.gz', gzipSync(toLines(COFFEE_ARCHIVE)).subarray(0, -30))
    expect(keylens(['learn', story, cut, '--out', out, ...method])).toMatchObject({
      status: 3,
      stderr: expect.stringContaining('kept.keylens was not changed'),
    })
    expect(readFileSync(out)).toEqual(before)
  })

  it('refuses a vocabulary that is not UTF-8, rather than list garbled tags', () => {
    const vocabulary = save('legacy.txt', Buffer.from('Thiên tai', 'latin1'))
    const out = join(scratch, 'garbled.keylens')
    expect(keylens(['learn', archive, '--out', out, '--vocabulary', vocabulary])).toMatchObject({
      status: 3,
      stderr: expect.stringContaining('legacy.txt: The file is not UTF-8'),
    })
  })

  it('neither reads nor replaces a file that is no profile', () => {
    for (const args of [
      ['tag', story, '--profile', story],
      ['learn', archive, '--out', story],
    ]) {
      const { stderr, status } = keylens(args)
      expect(stderr).toMatch(/story.jsonl: The file is damaged, or is not a Keylens profile/)
      expect(status).toBe(3)
    }
    expect(readFileSync(story, 'utf8')).toBe(toLines([COFFEE_ARCHIVE[0]]))
  })
})
