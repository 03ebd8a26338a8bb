// Keeps an engine's packs, and runs its calls in turn.

import * as tf from '@tensorflow/tfjs-core'
import { activateWasm } from '../nn/backends/wasm.ts'
import type { EngineOptions, PackLanguage } from './api.ts'
import { startBackends, type Backends } from './backends.ts'
import { createPack, type Pack } from './pack.ts'
import type { Part } from './parts.ts'
import { inTurn } from './turns.ts'

export interface Runtime {
  backends: Backends
  /** Runs `work` once the pack has these parts. */
  withPack<Result>(
    language: PackLanguage,
    parts: readonly Part[],
    work: (pack: Pack) => Promise<Result>,
  ): Promise<Result>
  dispose(): Promise<void>
}

export async function startRuntime(settings: EngineOptions): Promise<Runtime> {
  const { models, onProgress } = settings
  const packs = new Map<PackLanguage, Pack>()
  const underWay = new Set<Promise<unknown>>()
  const [backends] = await Promise.all([
    startBackends(settings, () => underWay.size),
    inTurn(activateWasm),
  ])

  function packOf(language: PackLanguage): Pack {
    if (!packs.has(language)) {
      packs.set(language, createPack(language, { models: models ?? ownModels(), onProgress }))
    }
    return packs.get(language)!
  }

  /** tfjs has one active backend for the whole thread, and a training may have set another. */
  async function onWasm<Result>(work: () => Promise<Result>): Promise<Result> {
    if (tf.getBackend() !== 'wasm') await activateWasm()
    return work()
  }

  return {
    backends,
    withPack(language, parts, work) {
      const pack = packOf(language)
      const result = pack.fetch(parts).then(() => inTurn(() => onWasm(() => work(pack))))
      underWay.add(result)
      return result.finally(() => underWay.delete(result))
    },
    async dispose() {
      await Promise.allSettled(underWay)
      await backends.stop()
      await inTurn(async () => packs.forEach((pack) => pack.close()))
      packs.clear()
    },
  }
}

function ownModels(): URL {
  return new URL(/* @vite-ignore */ '../../public/models/', import.meta.url)
}
