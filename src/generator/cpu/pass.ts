// The generator's pass on the processor, straight on the SIMD routines. tfjs would spend as long
// between its ops as in them. The tests hold it to the tfjs form, ../pass.ts.

import { beamSearch } from '../../nn/beam-search.ts'
import type { Arena } from '../../nn/kernels/wasm/arena.ts'
import * as op from '../../nn/kernels/wasm/matrix-ops.ts'
import type { StoredGenerator } from '../file.ts'
import type { PassRunner, Workings } from '../pass.ts'
import { attentionBias, layOut } from '../reading.ts'
import { toSource, write, type Glance } from './decoder.ts'
import { windowReader } from './reading.ts'
import { placeWeights } from './weights.ts'

export function openCpuRunner(generator: StoredGenerator, arena: Arena): PassRunner {
  const w = placeWeights(arena, generator.weights)
  const readWindows = windowReader(w)
  const written = generator.vocabulary.spellings.length

  const run: PassRunner['run'] = async ({ tokens, beam, explains }) => {
    const { context, keyOf, windows } = layOut(generator, tokens)
    const bias = attentionBias(tokens.length, op.inPanels(tokens.length), generator.window)
    const { selections, ...findings } = arena.scope(() => {
      const encoding = readWindows(windows)
      const source = toSource(w, encoding, bias, context.tokenIds, written)
      const trail: Glance[] | undefined = explains ? [] : undefined
      return {
        selections: write(w, source, beam, trail),
        styles: source.styles,
        titleToContext: source.titleToContext,
        spanRoles: op.read(encoding.spanRoles),
        workings: trail && toWorkings(op.read(encoding.contextToTitle), trail, tokens.length),
      }
    })
    const roots = findings.styles.length
    const hypotheses = await beamSearch(roots, beam, async () => selections.shift()!)
    return { context, keyOf, hypotheses, ...findings }
  }
  return { vocabulary: generator.vocabulary, run }
}

function toWorkings(contextToTitle: Float32Array, trail: Glance[], tokens: number): Workings {
  const time = op.inPanels(tokens)
  return {
    contextToTitle,
    glance: (step, row) => ({
      attention: trail[step]!.attention.slice(row * time, row * time + tokens),
      copyGate: trail[step]!.copyGate[row]!,
    }),
  }
}
