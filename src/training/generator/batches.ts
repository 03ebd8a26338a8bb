// Deals examples into batches of like length, and varies them so that they are not learned by heart.

import { Boundary, LONGEST_TITLE, type Context } from '../../generator/context.ts'
import { bucket } from '../../nn/layers.ts'
import { mapWeights } from '../../nn/weights.ts'
import { KEYPHRASE_TYPES } from '../../text/standard.ts'
import { SHAPES } from '../../text/tokens.ts'
import { shuffled, type Random } from '../random.ts'
import { occurrences, renumber, type Example } from './examples.ts'

/** The decoder runs this many phrases of an article at once. */
export const PHRASE_SLOTS = 10
/** What an article's phrases cost, counted in tokens of its text. */
const DECODER_COST = 160
/** How often a token or word is made unknown throughout an article. Names are new more often. */
const FORGET = { name: 0.15, other: 0.06 }
const NO_LEAD = 0.25
const NO_TITLE = 0.05
const BRIEF = { share: 0.05, tokens: 48 }
/** Past every id in use, and small enough that a shader's floats hold it exactly. */
const FORGOTTEN = 2 ** 20

export function widthOf({ context }: Example): number {
  return bucket(context.tokenIds.length, 64)
}

/** Each batch has one width, and about `tokens` tokens. */
export function deal(examples: Example[], tokens: number, random: Random): Example[][] {
  const batches: Example[][] = []
  const open = new Map<number, Example[]>()
  for (const example of shuffled(examples, random)) {
    const width = widthOf(example)
    let batch = open.get(width)
    if (!batch || batch.length * (width + DECODER_COST) >= tokens) {
      batches.push((batch = []))
      open.set(width, batch)
    }
    batch.push(example)
  }
  return shuffled(batches, random)
}

/** Pasted text often has no title, or little else, or its lead is simply the first paragraph. */
export function reshape(example: Example, random: Random): Example {
  const { context } = example
  const draw = random()
  if (draw > 1 - BRIEF.share) return briefly(example, random)
  if (draw < NO_LEAD) return { ...example, context: { ...context, bodyStart: context.titleLength } }
  const opening =
    context.boundary.indexOf(Boundary.sentence, context.titleLength + 1) - context.titleLength
  if (draw >= NO_LEAD + NO_TITLE || opening < 0 || opening > LONGEST_TITLE) return example
  const rest = sliceContext(context, context.titleLength, Infinity)
  return { ...example, context: { ...rest, titleLength: opening, bodyStart: opening } }
}

/** Only topics can be told from a few words that do not name them. */
function briefly(example: Example, random: Random): Example {
  const length = example.context.titleLength + Math.floor(random() ** 2 * BRIEF.tokens)
  const context = sliceContext(example.context, 0, length)
  const phrases = example.phrases.filter(
    ({ forms, type }) =>
      KEYPHRASE_TYPES[type] === 'topic' || occurrences(context.tokenIds, forms[0]!).length > 0,
  )
  return phrases.length > 0 ? { ...example, context, phrases } : example
}

export function sliceContext(
  { titleLength, bodyStart, ...columns }: Context,
  from: number,
  to: number,
): Context {
  const sliced = mapWeights(columns, (column) => column.subarray(from, to)) as typeof columns
  return { ...sliced, titleLength, bodyStart }
}

/** Draws which phrases fill the slots, and which entries are unknown and can only be copied. */
export function vary(example: Example, random: Random): Example {
  const { tokenIds, wordIds, shape } = example.context
  const forgotten = new Map<number, boolean>()
  tokenIds.forEach((token, i) => {
    const rate = SHAPES[shape[i]!] === 'lower' ? FORGET.other : FORGET.name
    if (!forgotten.has(token)) forgotten.set(token, random() < rate)
    if (!forgotten.has(wordIds[i]!))
      forgotten.set(wordIds[i]!, forgotten.get(token)! || random() < rate)
  })
  const phrases = shuffled(example.phrases, random)
  return renumber({ ...example, phrases }, (id) => (forgotten.get(id) ? id + FORGOTTEN : id))
}
