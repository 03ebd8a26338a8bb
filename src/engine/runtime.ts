// Keeps an engine's packs on a working backend. tfjs has one active backend for the whole thread,
// so all engines take turns, and each puts its own backend in place first.

import * as tf from '@tensorflow/tfjs-core'
import { activateBackend, checked, GpuFault } from '../nn/backends/backend.ts'
import type { Backend, EngineOptions, PackLanguage } from './api.ts'
import { createPack, type Pack } from './pack.ts'
import type { Part } from './parts.ts'

export interface Runtime {
  backend(): Backend
  /** Runs `work` once the pack has these parts; again on wasm, should the GPU fail meanwhile. */
  withPack<Result>(
    language: PackLanguage,
    parts: readonly Part[],
    work: (pack: Pack) => Promise<Result>,
  ): Promise<Result>
  dispose(): Promise<void>
}

let lastTurn: Promise<unknown> = Promise.resolve()

export function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const turn = lastTurn.then(nextTask, nextTask).then(work)
  lastTurn = turn
  return turn
}

/**
 * Lets timers, input and signals in between two turns. A message is neither delayed, as a timer is,
 * nor slowed in a hidden tab.
 */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel()
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close())
    port2.postMessage(undefined)
  })
}

export async function startRuntime({
  backend: wanted,
  models,
  onProgress,
}: EngineOptions): Promise<Runtime> {
  let backend = await inTurn(() => activateBackend(wanted))
  const packs = new Map<PackLanguage, Pack>()
  const underWay = new Set<Promise<unknown>>()

  function packOf(language: PackLanguage): Pack {
    if (!packs.has(language)) {
      packs.set(language, createPack(language, { models: models ?? ownModels(), onProgress }))
    }
    return packs.get(language)!
  }

  function closePacks(): void {
    for (const pack of packs.values()) pack.close()
  }

  async function onBackend<Result>(work: () => Promise<Result>): Promise<Result> {
    try {
      if (tf.getBackend() !== backend) await tf.setBackend(backend)
      return await checked(work)
    } catch (error) {
      if (!(error instanceof GpuFault)) throw error
      closePacks()
      backend = await activateBackend('wasm')
      return work()
    }
  }

  return {
    backend: () => backend,
    withPack(language, parts, work) {
      const pack = packOf(language)
      const result = pack.fetch(parts).then(() => inTurn(() => onBackend(() => work(pack))))
      underWay.add(result)
      return result.finally(() => underWay.delete(result))
    },
    async dispose() {
      await Promise.allSettled(underWay)
      await inTurn(async () => closePacks())
      packs.clear()
    },
  }
}

function ownModels(): URL {
  return new URL(/* @vite-ignore */ '../../public/models/', import.meta.url)
}
