// Our kernels against onnxruntime-web's, at the generator's shapes.

import type { Backend } from '../../../src/engine/api.ts'
import type { OperatorsHost } from '../../peers/browser/operators.worker.ts'
import { adapterOf, openWorker } from '../browser.ts'
import { medianAndP95, printTable, speedUp, timesOf } from '../figures.ts'
import { repeats } from '../options.ts'
import { MODELS_URL } from '../site.ts'

export async function againstOnnxRuntime(backend: Backend): Promise<void> {
  const tab = await openWorker<OperatorsHost>('operators')
  const { label, software } = await adapterOf(tab.page, backend)
  const comparisons = await tab.call('compareAll', MODELS_URL, backend, repeats(software ? 2 : 40))
  const rows = comparisons.map(({ name, ours, theirs, fallsBack }) => {
    const [ourTimes, theirTimes] = [timesOf(ours), timesOf(theirs)]
    return [
      name,
      label,
      medianAndP95(ourTimes),
      medianAndP95(theirTimes) + (fallsBack ? ', falling back to the processor' : ''),
      speedUp(ourTimes, theirTimes),
      ...(backend === 'webgpu' ? [`${ours[0]!.dispatches} and ${theirs[0]!.dispatches}`] : []),
    ]
  })
  const header = ['Work', 'Adapter', 'Keylens, ms', 'onnxruntime-web, ms', 'Speed-up']
  printTable(
    `Against onnxruntime-web, on ${backend}`,
    backend === 'webgpu' ? [...header, 'Dispatches'] : header,
    rows,
    `Median (p95) of ${comparisons[0]!.ours.length} runs.`,
  )
}
