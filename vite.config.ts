// Builds the app: static files that run from any folder of any host.

import { hash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import react from '@vitejs/plugin-react'
import { defineConfig, type Plugin } from 'vite'
import { VitePWA } from 'vite-plugin-pwa'
import { CONTENT_SECURITY_POLICY } from './src/app/offline/policy.ts'
import { EXTENSIONS } from './src/formats/read.ts'

/** Left out of the development server, whose hot reloading needs inline scripts. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    {
      tag: 'meta',
      attrs: { 'http-equiv': 'Content-Security-Policy', content: CONTENT_SECURITY_POLICY },
    },
  ],
}

const OUT_DIR = 'dist/app'

/** Lets the service worker refuse a pack's manifest that is damaged, or is another version's. */
function withIntegrity<Entry extends { url: string }>(entry: Entry): Entry {
  if (!entry.url.startsWith('models/')) return entry
  return {
    ...entry,
    integrity: `sha256-${hash('sha256', readFileSync(`${OUT_DIR}/${entry.url}`), 'base64')}`,
  }
}

/** The segmenter's 4 MB go with the Chinese pack: fetched on first use, and stored as one of its files. */
const SEGMENTER = 'jieba_rs_wasm_bg.wasm'
const segmenter = readFileSync(`node_modules/jieba-wasm/pkg/web/${SEGMENTER}`)
const sha256 = hash('sha256', segmenter)
const SEGMENTER_FILE = {
  path: `segmenter.${sha256.slice(0, 10)}.wasm`,
  bytes: segmenter.length,
  sha256,
}

function assetFileNames({ names }: { names: string[] }): string {
  return names.includes(SEGMENTER)
    ? `models/zh/${SEGMENTER_FILE.path}`
    : 'assets/[name]-[hash][extname]'
}

export default defineConfig({
  base: './',
  appType: 'mpa', // so that a missing file is a 404, as on a static host
  build: { outDir: OUT_DIR, assetsInlineLimit: 0 },
  // Were the page to import the extensions, every reader would be built twice: for it and for its worker.
  define: { READABLE_EXTENSIONS: EXTENSIONS, SEGMENTER_FILE },
  worker: { format: 'es', rolldownOptions: { output: { assetFileNames } } },
  optimizeDeps: { exclude: ['jieba-wasm'] }, // it finds its wasm beside itself
  plugins: [
    react(),
    contentSecurityPolicy,
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'src/app/offline',
      filename: 'service-worker.ts',
      injectRegister: false,
      injectManifest: {
        rollupFormat: 'iife',
        manifestTransforms: [(entries) => ({ manifest: entries.map(withIntegrity) })],
        globPatterns: [
          'index.html',
          'icon.svg',
          'assets/*.{js,css,wasm}',
          'assets/inter-{latin,vietnamese,extra}-*.woff2',
          'assets/literata-*.woff2',
          'models/*/manifest.json',
        ],
      },
      manifest: {
        name: 'Keylens',
        short_name: 'Keylens',
        description: 'Keyphrases for news articles, found on your own device.',
        background_color: '#fbf8f1',
        theme_color: '#fbf8f1',
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
    }),
  ],
})
