// The packed package, outside the checkout and with only its declared dependencies in reach.

import { execFileSync, execSync } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { afterAll, beforeAll, expect, it } from 'vitest'
import manifest from '../../package.json'

const project = mkdtempSync(join(tmpdir(), 'keylens-'))
const installed = join(project, 'node_modules/keylens')
const node = (...args) => execFileSync(process.execPath, args, { cwd: project, encoding: 'utf8' })

beforeAll(() => {
  // Packed from a copy without scripts, since a rebuild would disturb the tests that run meanwhile.
  const copy = join(project, 'checkout')
  for (const folder of ['dist/lib', 'public'])
    cpSync(folder, join(copy, folder), { recursive: true })
  writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }))
  const archive = execSync('npm pack --silent', { cwd: copy, encoding: 'utf8' }).trim()
  mkdirSync(installed, { recursive: true })
  execFileSync('tar', ['-xf', join(copy, archive), '-C', installed, '--strip-components=1'])
  for (const name of Object.keys(manifest.dependencies)) {
    const link = join(project, 'node_modules', name)
    mkdirSync(dirname(link), { recursive: true })
    symlinkSync(resolve('node_modules', name), link, 'junction')
  }
})
afterAll(() => rmSync(project, { recursive: true }))

it('has a command that reads every format, with the models included', () => {
  const names = ['article.docx', 'article.html', 'article.md', 'articles.xlsx', 'feed.xml']
  const files = names.map((name) => resolve('src/formats/fixtures', name))
  const output = node(
    join(installed, manifest.bin.keylens),
    'tag',
    '--method',
    'generator',
    ...files,
  )
  expect(output.match(/In the article/g)).toHaveLength(7)
})

it('has a typed library', () => {
  const script = `
    import { createEngine } from 'keylens'
    const engine = await createEngine()
    const { language, keyphrases } = await engine.analyze({ title: 'Giá vàng tăng mạnh ở Hà Nội' })
    // @ts-expect-error A keyphrase has no such field.
    void keyphrases[0].label
    console.log(language, keyphrases.length > 0)`
  writeFileSync(join(project, 'main.mjs'), script)
  expect(node('main.mjs')).toBe('vi true\n')
  const check = ['--noEmit', '--strict', '--checkJs', '--module', 'nodenext', 'main.mjs']
  expect(node(resolve('node_modules/typescript/bin/tsc'), ...check)).toBe('')
})
