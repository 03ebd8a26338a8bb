// A batch of articles as the kernels read it. Their tokens lie end to end with no padding, and then
// their titles once more, so no article's numbers depend on the others'.

import { bitsOf } from '../../nn/gpu/kernel.ts'
import { quadsOf } from '../../nn/gpu/weights.ts'
import { embeddingRow, titleOf } from '../batch.ts'
import { writeFeatures, type Window } from '../features.ts'
import type { StoredGenerator } from '../file.ts'
import type { Sizes } from '../parameters.ts'
import { attentionBias, type Layout } from '../reading.ts'
import { choosableIds } from '../writer.ts'

/** What every kernel knows of the network and the batch. Widths are in quads. */
export function declarations({ embedding, hidden }: Pick<Sizes, 'embedding' | 'hidden'>): string {
  return /* wgsl */ `
    const EMBEDDING = ${embedding / 4}u;
    const WIDE = ${hidden / 2}u;

    struct Article {
      first: u32,
      count: u32,
      titleFirst: u32,
      titleCount: u32,
      firstPair: u32, // of a token and a title's token
      firstId: u32,
      idCount: u32, // the ids that it can choose from, padded to whole quads
    }
    // A window of an article or, from given.windows on, a title.
    struct Sequence { first: u32, count: u32, article: u32 }
    // Its id is as the decoder would choose it, and its bias is added to its attention scores.
    struct Token { tokenRow: u32, wordRow: u32, sequence: u32, id: u32, bias: f32 }`
}

const TOKEN_FIELDS = 5

export interface Placed extends Layout, ReturnType<typeof choosableIds> {
  first: number
  firstPair: number
  firstId: number
}

export interface Tables {
  placed: Placed[]
  /** `rows` counts the titles' tokens too, and `longest` is of the sequences. */
  counts: Record<'tokens' | 'rows' | 'pairs' | 'ids' | 'windows' | 'longest', number>
  inputs: Record<
    'articles' | 'sequences' | 'tokens' | 'starts' | 'positions',
    Uint32Array<ArrayBuffer>
  > & { features: Float32Array<ArrayBuffer> }
}

export function toTables(generator: StoredGenerator, sizes: Sizes, layouts: Layout[]): Tables {
  const counts = { tokens: 0, pairs: 0, ids: 0 }
  const placed = layouts.map((layout): Placed => {
    const { tokenIds, titleLength } = layout.context
    const choosable = choosableIds(tokenIds, sizes.written)
    const firsts = { first: counts.tokens, firstPair: counts.pairs, firstId: counts.ids }
    counts.tokens += tokenIds.length
    counts.pairs += tokenIds.length * titleLength
    counts.ids += 4 * quadsOf(choosable.ids.length)
    return { ...layout, ...choosable, ...firsts }
  })

  let rows = 0
  const place = (window: Window, article: number): Window & { first: number; article: number } => {
    const first = rows
    rows += window.to - window.from
    return { ...window, first, article }
  }
  const windows = placed.flatMap((each, i) => each.windows.map((window) => place(window, i)))
  const titles = placed.map((each, i) => place(titleOf(each.windows[0]!), i))
  const sequences = [...windows, ...titles]

  const features = new Float32Array(rows * sizes.features)
  const tokens = new Uint32Array(rows * TOKEN_FIELDS)
  const biases = placed.map(({ places: { length } }) =>
    bitsOf(attentionBias(length, length, generator.window)),
  )
  const known = sizes.written + sizes.read
  sequences.forEach((sequence, index) => {
    const { context, from, to, first, article } = sequence
    writeFeatures(sequence, sizes.features, features.subarray(first * sizes.features))
    for (let i = from, at = first * TOKEN_FIELDS; i < to; i++) {
      tokens[at++] = embeddingRow(context.tokenIds[i]!, known)
      tokens[at++] = embeddingRow(context.wordIds[i]!, known)
      tokens[at++] = index
      tokens[at++] = placed[article]!.places[i]!
      tokens[at++] = biases[article]![i]!
    }
  })

  const articles = placed.flatMap(({ first, places, context, firstPair, firstId, ids }, i) => [
    first,
    places.length,
    titles[i]!.first,
    context.titleLength,
    firstPair,
    firstId,
    4 * quadsOf(ids.length),
  ])
  const longest = Math.max(...sequences.map(({ from, to }) => to - from))
  return {
    placed,
    counts: { ...counts, rows, windows: windows.length, longest },
    inputs: {
      articles: Uint32Array.from(articles),
      sequences: Uint32Array.from(
        sequences.flatMap(({ first, from, to, article }) => [first, to - from, article]),
      ),
      tokens,
      features,
      ...groupById(placed, counts),
    },
  }
}

/**
 * Lets a shader sum the attention on an id without atomics: with `at = firstId + id`, the id's places
 * in its article lie from `positions[starts[at]]` to before `starts[at + 1]`.
 */
function groupById(
  placed: Placed[],
  counts: Record<'tokens' | 'ids', number>,
): Pick<Tables['inputs'], 'starts' | 'positions'> {
  // A counting sort. Each id's entry holds the end of its group, and counts down to the start.
  const starts = new Uint32Array(counts.ids + 1)
  for (const { places, firstId } of placed) for (const id of places) starts[firstId + id]!++
  for (let at = 1; at < starts.length; at++) starts[at]! += starts[at - 1]!
  const positions = new Uint32Array(counts.tokens)
  for (const { places, firstId } of placed)
    for (let at = places.length - 1; at >= 0; at--) positions[--starts[firstId + places[at]!]!] = at
  return { starts, positions }
}
