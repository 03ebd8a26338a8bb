// A faulty driver can run a shader to a wrong result, so a GPU must first agree with the processor.

import { untagged } from '../../tagger/untagged.ts'
import { SPAN_ROLES } from '../parameters.ts'
import type { Pass, PassRunner } from '../pass.ts'
import { END } from '../vocabulary.ts'
import type { GpuGenerator } from './generator.ts'

const BEAM = { width: 4, maxLength: 2, floor: 0 }
const WORDS = { title: 6, body: 30 }
/** The processor's integer products move a probability by far less, and a fault by far more. */
const TOLERANCE = 0.05

/** The trial's article is the start of the vocabulary, so every pack has one. */
export async function agreesWithProcessor(
  onGpu: GpuGenerator,
  onProcessor: PassRunner,
): Promise<boolean> {
  const words = onProcessor.vocabulary.keys.slice(END + 1, END + 1 + WORDS.title + WORDS.body)
  const tokens = untagged({ title: words.slice(0, WORDS.title).join(' '), body: words.join(' ') })
  const request = { tokens, beam: BEAM }
  const expected = figuresOf(await onProcessor.run(request))
  const actual = figuresOf((await onGpu.run([request]))[0]!)
  return expected.every((figure, i) => Math.abs(actual[i]! - figure) <= TOLERANCE * figure)
}

/** Sums and maxima, which do not change when rounding swaps two phrases that are all but tied. */
function figuresOf({ hypotheses, spanRoles, titleToContext }: Pass): number[] {
  const likeliest = (length: number): number =>
    Math.max(...hypotheses.map(({ ids, probability }) => (ids.length === length ? probability : 0)))
  return [
    spanRoles.subarray(0, titleToContext.length * SPAN_ROLES).reduce((sum, role) => sum + role),
    Math.max(...titleToContext),
    likeliest(1),
    likeliest(2),
  ]
}
