// Times the generator on both backends. All else that an article costs is the same on either.

import type { GpuGenerator } from '../generator/gpu/generator.ts'
import type { PassRequest, PassRunner } from '../generator/pass.ts'
import { AUTO_BEAM } from '../generator/search.ts'
import type { TaggedToken } from '../tagger/labels.ts'
import type { Speeds } from './api.ts'
import { BATCH_SIZE } from './speeds.ts'
import { inTurn } from './turns.ts'

/** About as many as an article of 500 words has. */
const TOKENS = 576
/** The best of them counts: compilers warm up, and other programs only ever add time. */
const RUNS = { single: 6, batch: 2 }
/** A run this slow is not repeated, and a GPU this slow at one article is spared a batch. */
const HOPELESS_MS = 500

export interface Trial {
  onProcessor: PassRunner
  onGpu: GpuGenerator
  /** Of any article. It is cut or repeated to a typical length. */
  tokens: readonly TaggedToken[]
  /** Asked between runs. */
  isDisturbed: () => boolean
}

/** Undefined if it was disturbed. */
export async function timeBackends({
  onProcessor,
  onGpu,
  tokens,
  isDisturbed,
}: Trial): Promise<Pick<Speeds, 'wasm' | 'webgpu'> | undefined> {
  // Each is a token longer than the last, so that nothing that the processor remembers can serve.
  let length = TOKENS
  const nextRequest = (): PassRequest => ({ tokens: cycled(tokens, length++), beam: AUTO_BEAM })
  let isSpoilt = false

  async function fastest(
    runs: number,
    articles: number,
    run: (requests: PassRequest[]) => Promise<unknown>,
  ): Promise<number> {
    const times: number[] = []
    while (times.length < runs && !times.some((ms) => ms > HOPELESS_MS)) {
      if ((isSpoilt ||= isDisturbed())) break
      const requests = Array<PassRequest>(articles).fill(nextRequest())
      await inTurn(async () => {
        const start = performance.now()
        await run(requests)
        times.push((performance.now() - start) / articles)
      })
    }
    return Math.min(...times)
  }

  const fitting = Math.min(BATCH_SIZE, Math.floor(0.95 / onGpu.loadOf(nextRequest())))
  const wasm = await fastest(RUNS.single, 1, ([request]) => onProcessor.run(request!))
  const single = await fastest(RUNS.single, 1, onGpu.run)
  const batch = single > HOPELESS_MS ? single : await fastest(RUNS.batch, fitting, onGpu.run)
  return isSpoilt ? undefined : { wasm, webgpu: { single, batch } }
}

function cycled(tokens: readonly TaggedToken[], length: number): TaggedToken[] {
  return Array.from(
    { length },
    (_, i) => tokens[i] ?? { ...tokens[i % tokens.length]!, field: 'body', sentence: Infinity },
  )
}
