// Production builds of the benchmark's pages, served beside the app with no special headers.

import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { build, preview, type Plugin } from 'vite'
import type { Backend } from '../../src/engine/api.ts'
import { stockOps } from './stock/plugin.ts'

interface Recipe {
  /** The module that the page runs in its worker. */
  worker: string
  /** What that module gets when it imports `keylens`. */
  library?: string
  plugins?: Plugin[]
  define?: Record<string, string>
  /** Files to serve beside the page. */
  publicDir?: string
}

const stock = (backend: Backend): Recipe => ({
  worker: 'bench/speed/page/engine.worker.ts',
  library: 'src/engine/index.ts',
  plugins: [stockOps],
  define: { STOCK_BACKEND: JSON.stringify(backend) },
})

const RECIPES = {
  keylens: { worker: 'bench/speed/page/engine.worker.ts', library: 'dist/lib/index.js' },
  'stock-wasm': stock('wasm'),
  'stock-webgpu': stock('webgpu'),
  keybert: {
    worker: 'bench/peers/browser/keybert.worker.ts',
    publicDir: 'bench/peers/.venv/models',
  },
  operators: { worker: 'bench/peers/browser/operators.worker.ts' },
} satisfies Record<string, Recipe>
export type PageName = keyof typeof RECIPES

const server = await preview({
  configFile: false,
  appType: 'mpa',
  build: { outDir: 'dist' },
  preview: { port: 4323 },
  logLevel: 'silent',
})
server.httpServer.unref()
const [origin] = server.resolvedUrls!.local
const built = new Set<PageName>()

export const APP_URL = `${origin}app/`
export const MODELS_URL = `${APP_URL}models/`

/** Builds the page on first use. */
export async function pageUrl(name: PageName): Promise<string> {
  if (!built.has(name)) await buildPage(name, RECIPES[name])
  built.add(name)
  return `${origin}bench/${name}/`
}

async function buildPage(name: string, recipe: Recipe): Promise<void> {
  const { worker, library, plugins = [], define, publicDir } = recipe
  if (worker.startsWith('bench/peers') && !existsSync('bench/peers/node_modules')) {
    throw new Error('The peers are not installed. Run bench/peers/setup.sh.')
  }
  await build({
    configFile: false,
    logLevel: 'error',
    root: 'bench/speed/page',
    base: './',
    define,
    publicDir: publicDir ? resolve(publicDir) : false,
    resolve: {
      alias: { '@worker': resolve(worker), ...(library && { keylens: resolve(library) }) },
    },
    worker: { format: 'es', plugins: () => plugins },
    build: { outDir: resolve('dist/bench', name), emptyOutDir: true, assetsInlineLimit: 0 },
  })
}
