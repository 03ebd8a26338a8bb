// Our wasm kernels against onnxruntime-web's, at the generator's shapes.

import type { OperatorsHost } from '../../peers/browser/operators.worker.ts'
import { openWorker } from '../browser.ts'
import { medianAndP95, printTable, speedUp, timesOf } from '../figures.ts'
import { repeats } from '../options.ts'
import { MODELS_URL } from '../site.ts'

export async function againstOnnxRuntime(): Promise<void> {
  const tab = await openWorker<OperatorsHost>('operators')
  const comparisons = await tab.call('compareAll', MODELS_URL, repeats(40))
  const rows = comparisons.map(({ name, ours, theirs }) => {
    const [ourTimes, theirTimes] = [timesOf(ours), timesOf(theirs)]
    return [name, medianAndP95(ourTimes), medianAndP95(theirTimes), speedUp(ourTimes, theirTimes)]
  })
  printTable(
    'Against onnxruntime-web, on wasm',
    ['Work', 'Keylens, ms', 'onnxruntime-web, ms', 'Speed-up'],
    rows,
    `Median (p95) of ${comparisons[0]!.ours.length} runs.`,
  )
}
