// Keeps an engine's packs on a working backend. tfjs has one active backend for the whole thread,
// so all engines take turns, and each puts its own backend in place first.

import * as tf from '@tensorflow/tfjs-core'
import { activateBackend, checked, GpuFault } from '../nn/backends/backend.ts'
import type { Backend, EngineOptions, PackLanguage } from './api.ts'
import { downloadPack, type PackBytes } from './download.ts'
import { closePack, openPack, type Pack } from './pack.ts'

export interface Runtime {
  backend(): Backend
  /** Runs `work` with the language's pack; again on wasm, should the GPU fail meanwhile. */
  withPack<Result>(
    language: PackLanguage | undefined,
    work: (pack?: Pack) => Promise<Result>,
  ): Promise<Result>
  dispose(): Promise<void>
}

let lastTurn: Promise<unknown> = Promise.resolve()

function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const turn = lastTurn.then(work, work)
  lastTurn = turn
  return turn
}

export async function startRuntime({
  backend: wanted,
  models,
  onProgress,
}: EngineOptions): Promise<Runtime> {
  let backend = await inTurn(() => activateBackend(wanted))
  const downloads = new Map<PackLanguage, Promise<PackBytes>>()
  const packs = new Map<PackLanguage, Pack>()

  function download(language: PackLanguage): Promise<PackBytes> {
    const files =
      downloads.get(language) ?? downloadPack(models ?? ownModels(), language, onProgress)
    downloads.set(language, files)
    files.catch(() => downloads.delete(language))
    return files
  }

  function closePacks(): void {
    packs.forEach(closePack)
    packs.clear()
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
    async withPack(language, work) {
      if (!language) return work()
      const files = await download(language)
      return inTurn(() =>
        onBackend(() => {
          if (!packs.has(language)) packs.set(language, openPack(files))
          return work(packs.get(language))
        }),
      )
    },
    async dispose() {
      await Promise.allSettled(downloads.values())
      await inTurn(async () => closePacks())
      downloads.clear()
    },
  }
}

function ownModels(): URL {
  return new URL(/* @vite-ignore */ '../../public/models/', import.meta.url)
}
