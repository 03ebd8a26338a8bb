// `npm run bench -- --data DIR`: runs Keylens and its peers side by side, and prints the figures of
// docs/speed.md.

import { execFileSync } from 'node:child_process'
import { cpus, loadavg } from 'node:os'
import { findChromium } from '../../src/nn/testing/chromium.ts'
import { closeTabs } from './browser.ts'
import { figure } from './figures.ts'
import { options, type Section } from './options.ts'
import { onTwoCores } from './sections/cores.ts'
import { afterEdit } from './sections/edit.ts'
import { features } from './sections/features.ts'
import { onGpu } from './sections/gpu.ts'
import { againstKeyBert } from './sections/keybert.ts'
import { byLength } from './sections/lengths.ts'
import { loading } from './sections/load.ts'
import { mainThread } from './sections/main-thread.ts'
import { againstOnnxRuntime } from './sections/operators.ts'
import { againstPython } from './sections/python.ts'
import { soak } from './sections/soak.ts'
import { againstStock } from './sections/stock.ts'

const RUNNERS: Record<Section, () => Promise<void>> = {
  lengths: byLength,
  'stock-wasm': () => againstStock('wasm'),
  'stock-webgpu': () => againstStock('webgpu'),
  keybert: againstKeyBert,
  'python-keybert': () => againstPython('keybert'),
  yake: () => againstPython('yake'),
  operators: againstOnnxRuntime,
  edit: afterEdit,
  cores: onTwoCores,
  gpu: onGpu,
  load: loading,
  'main-thread': mainThread,
  soak,
  features,
}

const chromium = execFileSync(findChromium(), ['--version'], { encoding: 'utf8', stdio: 'pipe' })
console.log(
  `${cpus()[0]!.model}, ${cpus().length} cores, load average ${figure(loadavg()[1]!)} at the start. ` +
    `${chromium.split(' ', 2).join(' ')}, Node ${process.versions.node}.\n`,
)

for (const section of options.only) {
  const start = performance.now()
  // One section's fault should not cost the figures of the others.
  await RUNNERS[section]().catch((error: unknown) => {
    console.error(error)
    process.exitCode = 1
  })
  await closeTabs()
  console.error(`${section} took ${figure((performance.now() - start) / 1000)} s`)
}
