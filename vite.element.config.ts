// Builds <keylens-tags> into dist/element: one script, and beside it the worker that it starts.

import react from '@vitejs/plugin-react'
import { defineConfig } from 'vite'

const SCRIPT = 'keylens-tags.js'

export default defineConfig({
  base: './',
  publicDir: false,
  plugins: [react()],
  worker: { format: 'es' },
  // The script finds its worker by a plain path, so that another bundler has nothing to resolve.
  experimental: {
    renderBuiltUrl: (path, { hostId }) => (hostId === SCRIPT ? path : { relative: true }),
  },
  build: {
    outDir: 'dist/element',
    assetsInlineLimit: 0,
    modulePreload: false,
    // Anything older gets `light-dark()` rewritten into variables that only a document can set.
    cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
    chunkSizeWarningLimit: 1500,
    rolldownOptions: {
      input: 'src/element/index.ts',
      output: { entryFileNames: SCRIPT, codeSplitting: false },
    },
  },
})
