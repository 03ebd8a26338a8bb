// A language's models. Each part is opened on first use, on the backend then active, and the code
// for the extractors, the summariser and Chinese is imported only then.

import * as tf from '@tensorflow/tfjs-core'
import type { Extractors } from '../extractors/file.ts'
import { loadGenerator, type Generator } from '../generator/file.ts'
import { loadRanker } from '../ranking/file.ts'
import type { Ranker } from '../ranking/ranker.ts'
import type { Summarizer } from '../summarizer/file.ts'
import { decodeTagger } from '../tagger/file.ts'
import { tagArticle } from '../tagger/tagger.ts'
import type { Article, PackLanguage, TaggedToken } from './api.ts'
import { packDownloader, type PackBytes, type PackSource } from './download.ts'
import { KeylensError } from './errors.ts'
import { needsSegmenter, type Part } from './parts.ts'

type Tag = (article: Article) => TaggedToken[]

export interface Pack {
  /** Must be done before any of these parts is used. It needs no backend. */
  fetch(parts: readonly Part[]): Promise<void>
  tag: Tag
  generator(): Generator
  /** Without one, `auto` is the generator alone. */
  ranker(): Ranker | undefined
  extractors(): Promise<Extractors>
  summarizer(): Promise<Summarizer>
  /** Frees the tensors. The files stay, so the parts can be opened again on another backend. */
  close(): void
}

export function createPack(language: PackLanguage, source: PackSource): Pack {
  const download = packDownloader(language, source)
  const files: PackBytes = {}
  const opened = new Map<Part, unknown>()
  const tensors: tf.TensorContainer[] = []
  let segment: Tag | undefined

  function open<Model>(
    part: Part,
    decode: (bytes: Uint8Array) => Model,
    tensorsOf?: (model: Model) => tf.TensorContainer,
  ): Model {
    if (opened.has(part)) return opened.get(part) as Model
    try {
      const model = decode(files[part]!)
      opened.set(part, model)
      tensors.push(tensorsOf?.(model))
      return model
    } catch (cause) {
      throw new KeylensError(
        'model-corrupt',
        `The "${language}" model pack has no usable ${part}. Download or install it again.`,
        { cause },
      )
    }
  }

  return {
    async fetch(parts) {
      const [fetched, segmenter] = await Promise.all([
        download(parts),
        needsSegmenter(language) ? startSegmenter() : undefined,
      ])
      Object.assign(files, fetched)
      segment = segmenter
    },
    tag: (article) => segment?.(article) ?? tagArticle(open('tagger', decodeTagger), article),
    generator: () => open('generator', loadGenerator, ({ network }) => network),
    ranker: () => files.ranker && open('ranker', loadRanker, ({ scorers }) => scorers),
    async extractors() {
      const { generatorVectors, loadExtractors } = await import('./extraction.ts')
      return open('extractors', (bytes) =>
        loadExtractors(bytes, files.generator && generatorVectors(files.generator)),
      )
    },
    async summarizer() {
      const { loadSummarizer } = await import('../summarizer/file.ts')
      return open('summarizer', loadSummarizer, ({ network }) => network)
    },
    close() {
      tf.dispose(tensors.splice(0))
      opened.clear()
    },
  }
}

async function startSegmenter(): Promise<Tag> {
  const { loadSegmenter, tagChinese } = await import('../tagger/chinese.ts')
  const segmenter = await loadSegmenter().catch((cause: unknown) => {
    const [code, advice] =
      cause instanceof WebAssembly.CompileError
        ? (['model-corrupt', 'is damaged. Download or install it again.'] as const)
        : (['model-missing', 'could not be loaded. Check the connection and try again.'] as const)
    throw new KeylensError(code, `The Chinese segmenter, jieba-wasm, ${advice}`, {
      cause,
      language: 'zh',
    })
  })
  return (article) => tagChinese(segmenter, article)
}
