// One article's pass, out of what a batch's plan read back.

import { beamSearch, type Selection } from '../../nn/beam-search.ts'
import { SPAN_ROLES } from '../parameters.ts'
import type { Pass, PassRequest } from '../pass.ts'
import { CHOICE_FIELDS, OUTCOME_FIELDS } from './beam.ts'
import type { Result } from './plan.ts'
import type { Tables } from './tables.ts'

export async function toPass(
  results: Record<Result, Float32Array>,
  { placed, counts }: Tables,
  article: number,
  styles: number,
  { beam, explains }: PassRequest,
): Promise<Pass> {
  const { context, keyOf, ids, first, firstPair } = placed[article]!
  const { length } = context.tokenIds
  const { spanRoles, summaries, choices, outcomes, contextToTitle, attention } = results
  const wholeNumbers = new Uint32Array(choices.buffer, choices.byteOffset, choices.length)
  const rowAt = (step: number, row: number): number =>
    (step * placed.length + article) * beam.width + row

  function selectionAt(step: number, rows: number): Selection {
    const end = new Float32Array(rows).map(
      (_, row) => outcomes[rowAt(step, row) * OUTCOME_FIELDS + 1]!,
    )
    const next: Selection['next'] = []
    for (let row = 0; step < beam.maxLength && row < beam.width; row++) {
      const at = rowAt(step + 1, row) * CHOICE_FIELDS
      const [probability, parent] = [choices[at]!, wholeNumbers[at + 1]!]
      if (probability === 0 || parent >= rows) break
      next.push({ probability, beam: parent, id: ids[wholeNumbers[at + 2]!]! })
    }
    return { next, end }
  }

  let step = 0
  const summary = summaries.subarray(first + article * styles)
  return {
    context,
    keyOf,
    hypotheses: await beamSearch(styles, beam, async (rows) => selectionAt(step++, rows.length)),
    styles: softmax(summary.subarray(0, styles)),
    spanRoles: spanRoles.slice(first * SPAN_ROLES, (first + length) * SPAN_ROLES),
    titleToContext: summary.slice(styles, styles + length),
    workings: explains
      ? {
          contextToTitle: contextToTitle.slice(firstPair, firstPair + length * context.titleLength),
          glance(at, row) {
            const start = (at * counts.tokens + first) * beam.width + row * length
            return {
              attention: attention.slice(start, start + length),
              copyGate: outcomes[rowAt(at, row) * OUTCOME_FIELDS]!,
            }
          },
        }
      : undefined,
  }
}

function softmax(logits: Float32Array): Float32Array {
  return logits.map((own) => 1 / logits.reduce((sum, other) => sum + Math.exp(other - own), 0))
}
