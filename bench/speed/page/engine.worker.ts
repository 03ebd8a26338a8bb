// The library in a worker, with a clock around each call.

import * as tf from '@tensorflow/tfjs-core'
import { expose } from 'comlink'
import { createEngine } from 'keylens'
import type {
  Analysis,
  AnalyzeOptions,
  Article,
  Engine,
  EngineOptions,
  TaggedArticle,
} from '../../../src/engine/api.ts'
import { compareBackends, type Workload } from './both-backends.ts'
import { timed, type Run } from './timed.ts'

let engine: Engine
let wanted: EngineOptions['backend']

async function run(work: () => Promise<Pick<Analysis, 'keyphrases'>>): Promise<Run> {
  const { value, ...cost } = await timed(work)
  if (engine.backend !== wanted) throw new Error(`The engine left ${wanted} for ${engine.backend}.`)
  return { ...cost, phrases: value.keyphrases.map(({ text }) => text) }
}

const host = {
  async start(options: EngineOptions): Promise<void> {
    wanted = options.backend
    engine = await createEngine(options)
  },
  analyze: (article: Article, options: AnalyzeOptions) =>
    run(() => engine.analyze(article, options)),
  inspect: (article: Article, options: AnalyzeOptions) =>
    run(() => engine.inspect(article, options)),
  /** Asks for all at once, which leaves the engine free to overlap them. */
  batch: (articles: Article[]) =>
    run(async () => (await Promise.all(articles.map((article) => engine.analyze(article))))[0]!),
  compareWithWasm: async (models: string, workload: Workload) =>
    compareBackends(
      { webgpu: engine, wasm: await createEngine({ models, backend: 'wasm' }) },
      workload,
    ),
  summarize: async (text: string) => (await timed(() => engine.summarize(text))).ms,
  learn: async (archive: TaggedArticle[]) => (await timed(() => engine.learn(archive))).ms,
  tensors: () => tf.memory(),
}
export type EngineHost = typeof host

expose(host)
