// An engine's GPU, started on first use. Whatever goes wrong with it, it is given up for good and
// nothing is thrown: the processor can always do the same work.

import { findAdapter } from '../nn/backends/adapter.ts'
import type { Gpu } from '../nn/gpu/device.ts'
import type { GpuModels } from './gpu-models.ts'
import type { Pack } from './pack.ts'

export interface Accelerator {
  hasFailed(): boolean
  /** Undefined, here and below, if there is no GPU or it has failed. */
  start(): Promise<Gpu | undefined>
  open<Name extends keyof GpuModels>(pack: Pack, name: Name): Opening<GpuModels[Name]>
  attempt<Result>(work: () => Promise<Result | undefined>): Promise<Result | undefined>
  /** Waits for the models that are being opened, since their trials use the packs. */
  stop(): Promise<void>
}

export interface Opening<Model> {
  ready: Promise<Model | undefined>
  /** Set once it is ready. */
  model?: Model
}

export function createAccelerator(): Accelerator {
  let starting: Promise<Gpu | undefined> | undefined
  let hasFailed = false
  const openings = new Map<Pack, { [Name in keyof GpuModels]?: Opening<GpuModels[Name]> }>()

  const attempt: Accelerator['attempt'] = async (work) => {
    if (hasFailed) return undefined
    try {
      return await work()
    } catch {
      hasFailed = true
      void starting?.then((gpu) => gpu?.destroy())
      return undefined
    }
  }

  function start(): Promise<Gpu | undefined> {
    return (starting ??= attempt(async () => {
      const adapter = await findAdapter()
      if (!adapter) throw new Error('WebGPU has no adapter.')
      return (await import('./gpu-models.ts')).startGpu(adapter)
    }))
  }

  function open<Name extends keyof GpuModels>(pack: Pack, name: Name): Opening<GpuModels[Name]> {
    const known = openings.get(pack)?.[name]
    if (known) return known
    const opening: Opening<GpuModels[Name]> = {
      ready: attempt(async () => {
        const gpu = await start()
        if (!gpu) return undefined
        const { OPENERS } = await import('./gpu-models.ts')
        return (opening.model = await OPENERS[name](gpu, pack))
      }),
    }
    openings.set(pack, { ...openings.get(pack), [name]: opening })
    return opening
  }

  return {
    hasFailed: () => hasFailed,
    start,
    open,
    attempt,
    async stop() {
      const opened = [...openings.values()].flatMap((models) => Object.values(models))
      await Promise.all(opened.map(({ ready }): Promise<unknown> => ready))
      const stopped = starting
      starting = undefined
      openings.clear()
      ;(await stopped)?.destroy()
    },
  }
}
