// Prints WebGPU against wasm.

import { figure, median, printTable, speedUp, timesOf } from './figures.ts'
import type { Comparison, Cost } from './page/both-backends.ts'

export function printBackends(adapter: string, comparisons: Comparison[]): void {
  const rows = comparisons.map(({ name, articles, webgpu, wasm }) => {
    const usual = (costs: Cost[], read: (cost: Cost) => number): number => median(costs.map(read))
    const script = usual(webgpu, ({ ms, waitedMs }) => ms - waitedMs)
    const share = Math.round((100 * script) / median(timesOf(wasm)))
    return [
      name,
      figure(webgpu.length),
      figure(usual(webgpu, ({ dispatches }) => dispatches)),
      figure(usual(webgpu, ({ waits }) => waits)),
      figure(webgpu.reduce((sum, { shaders }) => sum + shaders, 0)),
      // In a batch the script works through the waits.
      articles === 1 ? `${figure(script)} (${share}%)` : '',
      ...[webgpu, wasm].map((costs) => figure(median(timesOf(costs)) / articles)),
      speedUp(timesOf(webgpu), timesOf(wasm)),
    ]
  })
  const traffic = ['Dispatches', 'Waits', 'New shaders']
  printTable(
    `${adapter}, against wasm on one core`,
    ['Work', 'Runs', ...traffic, 'Script, ms (of wasm)', 'WebGPU, ms', 'wasm, ms', 'Speed-up'],
    rows,
    'Medians, with times for each article. Script is the time outside the wait: what would remain ' +
      'were the device a stub, tagger and ranking included. Single articles give their attention too.',
  )
}
