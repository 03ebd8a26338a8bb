// Builds the library on stock tfjs: the modules beside this one take the place of those that start
// a backend or call a fused kernel. The networks and all else are the product's own.

import { basename, resolve } from 'node:path'
import type { Plugin } from 'vite'

const HERE = import.meta.dirname
const REPLACED = /src\/(generator\/cpu\/pass|nn\/(backends\/wasm|kernels\/(gru|select)))\.ts$/
const FORBIDDEN = /src\/nn\/kernels\/webgpu\//

export const stockOps: Plugin = {
  name: 'stock-ops',
  enforce: 'pre',
  resolveId(source, importer) {
    if (!importer || !source.startsWith('.') || importer.startsWith(HERE)) return null
    const path = resolve(importer, '..', source)
    if (REPLACED.test(path)) return resolve(HERE, basename(path))
    if (FORBIDDEN.test(path)) this.error(`${importer} brings our kernels into the stock build.`)
    return null
  },
}
