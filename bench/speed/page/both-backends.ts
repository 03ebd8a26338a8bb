// Times WebGPU against wasm on the same thread and the same articles. It runs in a worker or in Node.

import type { Article, Engine } from '../../../src/engine/api.ts'
import { timed, type Timed } from './timed.ts'

/** No article may come twice, or a cache would meet it. */
export interface Workload {
  /** For wasm, which warms up the code that both share. WebGPU gets the first `gpuWarmUps`. */
  warmUp: Article[]
  gpuWarmUps: number
  /** By name, each of which becomes a row. */
  singles: Record<string, Article[]>
  batch: Article[]
  /** Chinese texts. The first warms up. */
  headlines: string[]
}

export type Cost = Omit<Timed<unknown>, 'value'>

export interface Comparison {
  name: string
  /** How many articles each run had. */
  articles: number
  webgpu: Cost[]
  wasm: Cost[]
}

export async function compareBackends(
  engines: Record<'webgpu' | 'wasm', Engine>,
  { warmUp, gpuWarmUps, singles, batch, headlines }: Workload,
): Promise<Comparison[]> {
  async function compare<Input>(
    name: string,
    inputs: Input[],
    work: (engine: Engine, input: Input) => Promise<unknown>,
    articles = 1,
  ): Promise<Comparison> {
    const comparison: Comparison = { name, articles, webgpu: [], wasm: [] }
    for (const input of inputs) {
      for (const backend of ['wasm', 'webgpu'] as const) {
        const { value: _, ...cost } = await timed(() => work(engines[backend], input))
        if (engines[backend].backend !== backend) throw new Error(`${name} left ${backend}.`)
        comparison[backend].push(cost)
      }
    }
    return comparison
  }

  for (const article of warmUp) await engines.wasm.inspect(article)
  for (const article of warmUp.slice(0, gpuWarmUps)) await engines.webgpu.inspect(article)
  for (const engine of Object.values(engines)) await engine.summarize(headlines[0]!)

  const comparisons: Comparison[] = []
  for (const [name, articles] of Object.entries(singles))
    comparisons.push(await compare(name, articles, (engine, article) => engine.inspect(article)))
  const analyzeAll = (engine: Engine, articles: Article[]): Promise<unknown> =>
    Promise.all(articles.map((article) => engine.analyze(article)))
  return [
    ...comparisons,
    await compare(`A batch of ${batch.length}`, [batch], analyzeAll, batch.length),
    await compare('A headline', headlines.slice(1), (engine, text) => engine.summarize(text)),
  ]
}
