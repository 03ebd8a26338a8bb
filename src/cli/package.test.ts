// The package as npm installs it outside the checkout. So that no network is needed, it is installed
// without its dependencies, and finds those that it declares in a folder above.

import { execSync } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import manifest from '../../package.json'

const scratch = mkdtempSync(join(tmpdir(), 'keylens-'))
afterAll(() => rmSync(scratch, { recursive: true }))

// npm builds a git dependency inside its cache, so the build tools go above that.
const env = { ...process.env, npm_config_cache: join(scratch, 'tools/cache') }
const run = (command, cwd) => execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' })

function link(target, path) {
  mkdirSync(dirname(join(scratch, path)), { recursive: true })
  symlinkSync(resolve(target), join(scratch, path), 'junction')
}

/** A copy, since a rebuild in the checkout would disturb the tests that run meanwhile. */
function copyCheckout(name, paths, scripts) {
  const copy = join(scratch, name)
  for (const path of paths) cpSync(path, join(copy, path), { recursive: true })
  const alone = { ...manifest, scripts, dependencies: {}, devDependencies: {} }
  writeFileSync(join(copy, 'package.json'), JSON.stringify(alone))
  return copy
}

function packedArchive() {
  const copy = copyCheckout('packed', ['dist/lib', 'public'], {})
  return join(copy, run('npm pack --silent', copy).trim())
}

function gitUrl() {
  const configs = [
    '.gitignore',
    'tsconfig.json',
    'tsconfig.library.json',
    'vite.library.config.ts',
    'vite.element.config.ts',
  ]
  const copy = copyCheckout('repository', ['src', 'public', ...configs], manifest.scripts)
  const git =
    'git -c user.name=test -c user.email=test -c commit.gpgsign=false -c core.compression=0'
  run(`git init && ${git} add . && ${git} commit -m Keylens`, copy)
  return `git+${pathToFileURL(copy).href}`
}

beforeAll(() => {
  link('node_modules', 'tools/node_modules')
  for (const name of Object.keys(manifest.dependencies)) {
    link(join('node_modules', name), join('projects/node_modules', name))
  }
})

describe.each([
  ['an archive', packedArchive],
  ['a git URL', gitUrl],
])('installed from %s', (_, source) => {
  const project = join(scratch, 'projects', source.name)
  beforeAll(() => {
    mkdirSync(project)
    writeFileSync(join(project, 'package.json'), '{}')
    run(`npm install --offline --no-audit "${source()}"`, project)
  }, 600_000)

  it('has a command that reads every format, with the models included', () => {
    const names = ['article.docx', 'article.html', 'article.md', 'articles.xlsx', 'feed.xml']
    const files = names.map((name) => `"${resolve('src/formats/fixtures', name)}"`)
    const output = run(`npx --offline keylens tag ${files.join(' ')}`, project)
    expect(output.match(/In the article/g)).toHaveLength(7)
  })

  it('has a typed library', () => {
    const script = `
      import { createEngine, readPost } from 'keylens'
      const engine = await createEngine()
      const { article } = await readPost({ title: { rendered: 'Giá vàng tăng mạnh ở Hà Nội' } })
      const { language, keyphrases } = await engine.analyze(article)
      // @ts-expect-error A keyphrase has no such field.
      void keyphrases[0].label
      console.log(language, keyphrases.length > 0)`
    writeFileSync(join(project, 'main.mjs'), script)
    expect(run('node main.mjs', project)).toBe('vi true\n')
    const tsc = `node "${resolve('node_modules/typescript/bin/tsc')}"`
    expect(run(`${tsc} --noEmit --strict --checkJs --module nodenext main.mjs`, project)).toBe('')
  })
})
