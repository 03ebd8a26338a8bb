// Builds the `keylens` library and command into dist/lib. Every chunk stays in that one folder,
// from which the engine finds its models at ../../public/models.

import { chmodSync } from 'node:fs'
import { defineConfig } from 'vite'

export default defineConfig({
  publicDir: false,
  plugins: [
    // npx links the command once, and marks it executable only then.
    { name: 'executable', writeBundle: () => chmodSync('dist/lib/cli.js', 0o755) },
  ],
  build: {
    // This mode leaves dependencies as imports and `import.meta.url` as written, which suits a
    // browser's bundler as much as Node.
    ssr: true,
    target: 'es2023',
    outDir: 'dist/lib',
    rolldownOptions: {
      input: {
        index: 'src/engine/index.ts',
        cli: 'src/cli/main.ts',
        'cli-worker': 'src/cli/analyze.ts',
      },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
})
