// A language's models. Each part is opened on first use, and the code
// for the extractors and the summariser is imported only then.

import * as tf from '@tensorflow/tfjs-core'
import type { Extractors } from '../extractors/file.ts'
import { openCpuRunner } from '../generator/cpu/pass.ts'
import {
  loadGenerator,
  readGenerator,
  type Generator,
  type StoredGenerator,
} from '../generator/file.ts'
import type { PassRunner } from '../generator/pass.ts'
import { PACKED } from '../languages/index.ts'
import type { Part, Reader } from '../languages/language.ts'
import { openReader } from '../languages/readers.ts'
import { createArena } from '../nn/kernels/wasm/arena.ts'
import { compileRoutines } from '../nn/kernels/wasm/routines.ts'
import { loadRanker, type Ranker } from '../ranking/file.ts'
import type { Summarizer } from '../summarizer/file.ts'
import type { PackLanguage } from './api.ts'
import { packDownloader, type PackBytes, type PackSource } from './download.ts'
import { KeylensError } from './errors.ts'
import { checksumOf, type Manifest } from './manifest.ts'

export interface Pack {
  /** Must be done before the reader or any of these parts is used. */
  fetch(parts: readonly Part[]): Promise<void>
  /** Changes whenever one of these parts does. */
  checksum(parts: readonly Part[]): string
  file(part: Part): Uint8Array
  reader(): Reader
  generator(): Generator
  storedGenerator(): StoredGenerator
  /** The generator on the processor. */
  cpuRunner(): PassRunner
  ranker(): Ranker
  extractors(): Promise<Extractors>
  summarizer(): Promise<Summarizer>
  /** Frees the tensors. */
  close(): void
}

interface Form<Model> {
  /** Tells apart the forms of a part that has several. */
  key?: string
  tensorsOf?: (model: Model) => tf.TensorContainer
}

export function createPack(language: PackLanguage, source: PackSource): Pack {
  let manifest: Manifest | undefined
  const download = packDownloader(language, source, (read) => (manifest = read))
  const files: PackBytes = {}
  const opened = new Map<string, unknown>()
  const tensors: tf.TensorContainer[] = []
  let reader: Reader | undefined
  let routines: WebAssembly.Module

  const unusable = (part: string, cause: unknown): KeylensError =>
    new KeylensError(
      'model-corrupt',
      `The "${language}" model pack has no usable ${part}. Download or install it again.`,
      { cause },
    )

  function open<Model>(
    part: Part,
    decode: (bytes: Uint8Array) => Model,
    { key = part, tensorsOf }: Form<Model> = {},
  ): Model {
    if (opened.has(key)) return opened.get(key) as Model
    try {
      const model = decode(files[part]!)
      opened.set(key, model)
      tensors.push(tensorsOf?.(model))
      return model
    } catch (cause) {
      throw unusable(part, cause)
    }
  }

  const storedGenerator = (): StoredGenerator => open('generator', readGenerator, { key: 'stored' })

  async function startReader(downloading: Promise<PackBytes>): Promise<Reader> {
    const hasTagger = PACKED[language].parts.includes('tagger')
    // A reader that needs no file loads while the files come.
    const tagger = hasTagger ? (await downloading).tagger : undefined
    return openReader(language, tagger).catch((cause: unknown) => {
      if (hasTagger) throw unusable('tagger', cause)
      if (cause instanceof WebAssembly.CompileError) throw unusable('segmenter', cause)
      throw new KeylensError(
        'model-missing',
        `The "${language}" segmenter could not be loaded. Check the connection and try again.`,
        { cause, language },
      )
    })
  }

  return {
    async fetch(parts) {
      const downloading = download(parts)
      const [fetched, ready] = await Promise.all([downloading, reader ?? startReader(downloading)])
      Object.assign(files, fetched)
      reader ??= ready
      routines = await compileRoutines()
    },
    checksum: (parts) => checksumOf(manifest!, parts),
    file: (part) => files[part]!,
    reader: () => reader!,
    generator: () => open('generator', loadGenerator, { tensorsOf: ({ network }) => network }),
    storedGenerator,
    cpuRunner: () =>
      open('generator', () => openCpuRunner(storedGenerator(), createArena(routines)), {
        key: 'cpu',
      }),
    ranker: () => open('ranker', (bytes) => loadRanker(bytes, createArena(routines))),
    async extractors() {
      const { generatorVectors, loadExtractors } = await import('./extraction.ts')
      return open('extractors', (bytes) =>
        loadExtractors(bytes, PACKED[language].stem, () => generatorVectors(files.generator!)),
      )
    },
    async summarizer() {
      const { loadSummarizer } = await import('../summarizer/file.ts')
      return open('summarizer', loadSummarizer, { tensorsOf: ({ network }) => network })
    },
    close() {
      tf.dispose(tensors.splice(0))
      opened.clear()
    },
  }
}
