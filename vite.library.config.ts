// Builds the `keylens` library and command into dist/lib. Every chunk stays in that one folder,
// from which the engine finds its models at ../../public/models.

import { chmodSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { basename } from 'node:path'
import { defineConfig, type Plugin } from 'vite'

const TFJS_BINARY = '@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-simd.wasm'

/** In a dependency, Vite's development server follows only a relative URL. */
const tfjsBinaryAlongside: Plugin = {
  name: 'tfjs-binary-alongside',
  transform(code) {
    if (!code.includes(TFJS_BINARY)) return undefined
    const fileName = basename(TFJS_BINARY)
    const source = readFileSync(createRequire(import.meta.url).resolve(TFJS_BINARY))
    this.emitFile({ type: 'asset', fileName, source })
    return code.replace(`${TFJS_BINARY}?no-inline`, `./${fileName}`)
  },
}

export default defineConfig({
  publicDir: false,
  plugins: [
    tfjsBinaryAlongside,
    // npx links the command once, and marks it executable only then.
    { name: 'executable', writeBundle: () => chmodSync('dist/lib/cli.js', 0o755) },
  ],
  build: {
    // This mode leaves dependencies as imports and `import.meta.url` as written, which suits a
    // browser's bundler as much as Node.
    ssr: true,
    ssrEmitAssets: true,
    target: 'es2023',
    outDir: 'dist/lib',
    rolldownOptions: {
      input: {
        index: 'src/index.ts',
        cli: 'src/cli/main.ts',
        'cli-worker': 'src/cli/analyze.ts',
      },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
})
