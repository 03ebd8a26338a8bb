// Sends a network's work to the backend that was asked for or, failing that, to the one that has been
// measured to be faster on this device. Until it is measured and ready, the processor answers.

import type { Pass, PassRequest } from '../generator/pass.ts'
import { describeAdapter, IS_NODE } from '../nn/backends/adapter.ts'
import type { Source } from '../summarizer/encoder.ts'
import type { Passage } from '../summarizer/features.ts'
import { createAccelerator } from './accelerator.ts'
import type { Backend, EngineOptions } from './api.ts'
import type { GpuModels } from './gpu-models.ts'
import type { Pack } from './pack.ts'
import { BATCH_SIZE, fasterBackend } from './speeds.ts'
import { outOfTurn } from './turns.ts'

/** `pass` and `encodeOnGpu` are for the work whose turn it is. */
export interface Backends {
  /** The one that ran a network last. */
  current(): Backend
  pass(pack: Pack, request: PassRequest): Promise<Pass>
  /** The summariser's reading of a passage. Undefined where the processor is to read it. */
  encodeOnGpu(pack: Pack, passage: Passage): Promise<Source | undefined>
  stop(): Promise<void>
}

const IDLE_MS = 2000

export async function startBackends(
  { backend: wanted, speeds: remembered, onSpeeds }: EngineOptions,
  callsUnderWay: () => number,
): Promise<Backends> {
  const gpu = createAccelerator()
  let current: Backend = wanted === 'webgpu' && (await gpu.start()) ? 'webgpu' : 'wasm'
  let speeds = remembered
  // In Node, looking for a GPU means loading a native package, so there a program must opt in.
  let mustReview = !wanted && (!IS_NODE || onSpeeds !== undefined)
  let idle: ReturnType<typeof setTimeout> | undefined
  let reviewing: Promise<void> | undefined
  let isStopping = false

  async function onGpu<Name extends keyof GpuModels, Result>(
    pack: Pack,
    name: Name,
    work: (model: GpuModels[Name]) => Promise<Result | undefined>,
  ): Promise<Result | undefined> {
    const kind = callsUnderWay() >= BATCH_SIZE / 2 ? 'batch' : 'single'
    const chosen = wanted ?? fasterBackend(speeds, kind)
    const opening = chosen === 'webgpu' ? gpu.open(pack, name) : undefined
    const model = wanted ? await opening?.ready : opening?.model
    const result = model && (await outOfTurn(gpu.attempt(() => work(model))))
    current = result ? 'webgpu' : 'wasm'
    return result
  }

  /** Measures, unless this adapter has been measured before. */
  async function review(pack: Pack, { tokens }: PassRequest): Promise<void> {
    const adapter = await describeAdapter()
    // A GPU emulated in software is many times slower than wasm, and so is timing it.
    const name = adapter?.software ? undefined : adapter?.name
    if (name !== speeds?.adapter) speeds = undefined
    if (name !== undefined && !speeds) {
      const model = await gpu.open(pack, 'generator').ready
      const times = await gpu.attempt(async () => {
        const { timeBackends } = await import('./timing.ts')
        const isDisturbed = (): boolean => isStopping || callsUnderWay() > 0
        return timeBackends({ onProcessor: pack.cpuRunner(), onGpu: model!, tokens, isDisturbed })
      })
      if (!times && !gpu.hasFailed()) return
      speeds = { adapter: name, ...times }
    }
    mustReview = false
    if (speeds !== remembered) onSpeeds?.(speeds)
  }

  function reviewWhenIdle(pack: Pack, request: PassRequest): void {
    clearTimeout(idle)
    idle = setTimeout(() => {
      if (mustReview) reviewing ??= review(pack, request).finally(() => (reviewing = undefined))
    }, IDLE_MS)
  }

  return {
    current: () => current,
    async pass(pack, request) {
      const pass = await onGpu(pack, 'generator', async ({ loadOf, runInBatch }) =>
        loadOf(request) <= 1 ? runInBatch(request) : undefined,
      )
      if (mustReview) reviewWhenIdle(pack, request)
      return pass ?? pack.cpuRunner().run(request)
    },
    encodeOnGpu: (pack, passage) => onGpu(pack, 'summarizer', (encode) => encode(passage)),
    async stop() {
      clearTimeout(idle)
      isStopping = true
      await reviewing
      await gpu.stop()
      isStopping = false
    },
  }
}
