// KeyBERT's method (Grootendorst, 2020) on transformers.js: the phrases of one or two words whose
// embeddings lie nearest to the article's.

import { env, pipeline, type Embedder } from '@huggingface/transformers'
import { expose } from 'comlink'
import mjs from 'onnxruntime-web/ort-wasm-simd-threaded.mjs?url'
import wasm from 'onnxruntime-web/ort-wasm-simd-threaded.wasm?url'
import { vie } from 'stopword'
import type { Article } from '../../../src/engine/api.ts'
import { timed, type Run } from '../../speed/page/timed.ts'

const TOP = 10
const BATCH_TOKENS = 1024
const STOP_WORDS = new Set(vie)

env.allowLocalModels = true
env.allowRemoteModels = false
env.localModelPath = new URL('..', location.href).pathname
// The build without WebGPU, which is the smallest and has no asynchronous calls to slow it.
env.backends.onnx.wasm.wasmPaths = { mjs, wasm }

const loading = pipeline('feature-extraction', 'minilm', { dtype: 'q8', device: 'wasm' })

/** A candidate must occur `minCount` times, unless that leaves too few. */
function candidatesOf(text: string, minCount: number): string[] {
  const counts = new Map<string, number>()
  for (const clause of text.toLowerCase().split(/[^\p{L}\p{M}\p{N} ]+/u)) {
    const words = clause.split(' ').map((word) => (STOP_WORDS.has(word) ? '' : word))
    words.forEach((word, i) => {
      if (!word) return
      const phrases = words[i + 1] ? [word, `${word} ${words[i + 1]}`] : [word]
      for (const phrase of phrases) counts.set(phrase, (counts.get(phrase) ?? 0) + 1)
    })
  }
  const frequent = [...counts.keys()].filter((phrase) => counts.get(phrase)! >= minCount)
  return frequent.length >= TOP ? frequent : [...counts.keys()]
}

/** In batches of one length, so that no time goes into padding. */
async function embed(embedder: Embedder, texts: string[]): Promise<Map<string, number[]>> {
  const lengths = texts.map((text) => embedder.tokenizer.encode(text).length)
  const vectors = new Map<string, number[]>()
  for (const length of new Set(lengths)) {
    const waiting = texts.filter((_, i) => lengths[i] === length)
    while (waiting.length > 0) {
      const batch = waiting.splice(0, Math.ceil(BATCH_TOKENS / length))
      const rows = await embedder(batch, { pooling: 'mean', normalize: true })
      rows.tolist().forEach((vector, i) => vectors.set(batch[i]!, vector))
    }
  }
  return vectors
}

async function extract(embedder: Embedder, text: string, minCount: number): Promise<string[]> {
  const [whole] = (await embedder([text], { pooling: 'mean', normalize: true })).tolist()
  return [...(await embed(embedder, candidatesOf(text, minCount)))]
    .map(([phrase, vector]) => ({
      phrase,
      cosine: vector.reduce((sum, value, i) => sum + value * whole![i]!, 0),
    }))
    .sort((a, b) => b.cosine - a.cosine)
    .slice(0, TOP)
    .map(({ phrase }) => phrase)
}

const host = {
  async extract({ title, body }: Article, minCount: number): Promise<Run> {
    const embedder = await loading
    const { ms, value } = await timed(() => extract(embedder, `${title}\n${body}`, minCount))
    return { ms, phrases: value }
  },
}
export type KeyBertHost = typeof host

expose(host)
