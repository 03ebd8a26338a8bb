// Builds the WordPress plugin, dist/wordpress/keylens.zip, around the element that is already built.

import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join, sep } from 'node:path'
import { zipSync } from 'fflate'
import { defineConfig } from 'vite'

const OUT_DIR = 'dist/wordpress'

function filesIn(folder: string, to: string): Record<string, string> {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => [`${to}/${path.replaceAll(sep, '/')}`, join(folder, path)] as const)
  return Object.fromEntries(files)
}

function writeZip(): void {
  const sources = {
    'keylens.php': 'wordpress/keylens.php',
    'sidebar.js': `${OUT_DIR}/sidebar.js`,
    LICENSE: 'LICENSE',
    ...filesIn('dist/element', 'element'),
    ...filesIn('public/models', 'element/models'),
  }
  const files = Object.entries(sources).map(
    ([path, source]) => [`keylens/${path}`, readFileSync(source)] as const,
  )
  writeFileSync(`${OUT_DIR}/keylens.zip`, zipSync(Object.fromEntries(files), { level: 1 }))
}

export default defineConfig({
  publicDir: false,
  plugins: [{ name: 'zip', writeBundle: writeZip }],
  build: {
    outDir: OUT_DIR,
    minify: false,
    lib: {
      entry: 'wordpress/sidebar.ts',
      formats: ['iife'],
      name: 'keylens',
      fileName: () => 'sidebar.js',
    },
  },
})
