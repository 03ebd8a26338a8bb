// Builds the `keylens` library into dist/lib, and with `--mode command` the command. Every chunk stays
// in that one folder, from which the engine finds its models at ../../public/models.

import { chmodSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { basename } from 'node:path'
import { defineConfig, type Plugin, type UserConfig } from 'vite'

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

/** Node takes longer to load these, file by file, than the command takes to tag an article. */
const LOADED_AT_START = [
  /^(?:@tensorflow|long|seedrandom)\b/,
  /^@(?:exodus|msgpack)\//,
  /^(?:commander|zod|papaparse|pure-rand)\b/,
  /^(?:franc-min|trigram-utils|n-gram|collapse-white-space)\b/,
  /^(?:htmlparser2|entities|dom(?:handler|utils|elementtype|-serializer))\b/,
]

// This mode leaves dependencies as imports and `import.meta.url` as written, which suits a browser's
// bundler as much as Node.
const BUILD = { ssr: true, ssrEmitAssets: true, target: 'es2023', outDir: 'dist/lib' }

const library: UserConfig = {
  publicDir: false,
  plugins: [tfjsBinaryAlongside],
  build: {
    ...BUILD,
    rolldownOptions: {
      input: { index: 'src/index.ts' },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
}

const command: UserConfig = {
  publicDir: false,
  plugins: [
    tfjsBinaryAlongside,
    // npx links the command once, and marks it executable only then.
    { name: 'executable', writeBundle: () => chmodSync('dist/lib/cli.js', 0o755) },
  ],
  ssr: { noExternal: LOADED_AT_START },
  // Where tfjs looks for its binary.
  define: { __dirname: 'import.meta.dirname' },
  build: {
    ...BUILD,
    emptyOutDir: false,
    license: { fileName: 'cli-licenses.md' },
    rolldownOptions: {
      input: { cli: 'src/cli/main.ts', 'cli-worker': 'src/cli/analyze.ts' },
      output: { chunkFileNames: 'cli-[name]-[hash].js', minify: true },
    },
  },
}

export default defineConfig(({ mode }) => (mode === 'command' ? command : library))
