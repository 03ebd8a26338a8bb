// ../decoder.ts on the processor, with the beam's choice at each step.

import type { Matrix } from '../../nn/kernels/wasm/arena.ts'
import * as op from '../../nn/kernels/wasm/matrix-ops.ts'
import { CHOICE_FLOATS, toSelection, type Selection } from '../../nn/kernels/select.ts'
import { embeddingRow } from '../batch.ts'
import type { Beam } from '../search.ts'
import { END } from '../vocabulary.ts'
import type { Encoding } from './encoder.ts'
import { embed, type Weights } from './weights.ts'

/** What the decoder reads at every step. Time is padded to whole panels. */
export interface Source {
  keys: Matrix // [wide, time]
  values: Matrix // [time, wide]
  bias: Matrix // [1, time]
  previousIds: Matrix // [1, time]
  /** The article's tokens, with those that can only be copied numbered on from the written ones. */
  places: Matrix // [1, time]
  /** The ids that those numbers stand for. */
  copiedOnly: number[]
  start: Matrix // [1, wide]
  styles: Float32Array
  titleToContext: Float32Array // [tokens]
}

/** Where each row of the beam looked at one step. */
export interface Glance {
  attention: Float32Array // [rows, time]
  copyGate: Float32Array // [rows]
}

/** A phrase in the beam. `beam` is its row in the step before. */
type Row = Selection['next'][number] & { style: number }

type State = Record<'hidden' | 'output', Matrix>

/** `bias` is [time]. */
export function toSource(
  w: Weights,
  { memory, salience }: Encoding,
  bias: Float32Array,
  tokenIds: Int32Array,
  written: number,
): Source {
  const { arena } = w
  const unpadded = arena.put(bias.subarray(0, tokenIds.length))
  const titleToContext = op.softmax(op.add(op.transpose(salience), unpadded))
  const pooled = op.linear(op.stack([op.softmax(unpadded), titleToContext]), memory)
  const summary = { ...pooled, rows: 1, columns: 2 * pooled.columns }

  const previousIds = new Int32Array(bias.length).fill(-1)
  previousIds.set(tokenIds.subarray(0, -1), 1)
  const copiedOnly = [...new Set(tokenIds.filter((id) => id >= written))]
  const numbers = new Map(copiedOnly.map((id, i) => [id, w.vocabularyWeight.columns + i]))
  const places = new Int32Array(bias.length)
  places.set(tokenIds.map((id) => numbers.get(id) ?? id))
  const padding = arena.put(
    new Float32Array((bias.length - memory.rows) * memory.columns),
    memory.columns,
  )
  return {
    keys: op.quantizeTransposed(memory),
    values: op.quantize(op.stack([memory, padding])),
    bias: arena.put(bias),
    previousIds: arena.put(previousIds),
    places: arena.put(places),
    copiedOnly,
    start: op.tanh(op.linear(summary, w.startWeight, w.startBias)),
    styles: op.read(op.softmax(op.linear(summary, w.styleWeight, w.styleBias))),
    titleToContext: op.read(titleToContext),
  }
}

/** Each step's choices, for `beamSearch`. Each step also adds to `trail`, if there is one. */
export function write(w: Weights, source: Source, beam: Beam, trail?: Glance[]): Selection[] {
  const { arena } = w
  let rows = Array.from(source.styles, (_, style) => ({ beam: 0, id: END, probability: 1, style }))
  const most = Math.max(beam.width, rows.length)
  const last: State = {
    hidden: arena.reserve(most, source.start.columns),
    output: arena.reserve(most, w.embedding.width),
  }
  op.copyInto(last.hidden, source.start)
  arena.floats(last.output).fill(0)

  const selections: Selection[] = []
  while (selections.length <= beam.maxLength && rows.length > 0) {
    const parents = rows
    const selection = arena.scope(() => {
      const { hidden, output, attention } = decodeStep(w, source, last, parents)
      op.copyInto(last.hidden, hidden)
      op.copyInto(last.output, output)
      const logits = op.linear(output, w.vocabularyWeight, w.vocabularyBias)
      const copyGate = op.sigmoid(op.linear(output, w.copyWeight, w.copyBias))
      trail?.push({ attention: op.read(attention), copyGate: op.read(copyGate) })
      return choose({ logits, attention, copyGate }, source, parents, beam.width)
    })
    selections.push(selection)
    rows = selection.next
      .filter(({ probability }) => probability >= beam.floor)
      .map(({ beam, id, probability }) => ({ beam, id, probability, style: parents[beam]!.style }))
  }
  return selections
}

function decodeStep(
  w: Weights,
  source: Source,
  last: State,
  rows: Row[],
): State & { attention: Matrix } {
  const parents = rows.map(({ beam }) => beam)
  const styles = rows.map(({ style }) => style)
  const embeddingRows = rows.map(({ id }) => embeddingRow(id, w.embedding.rows))
  const e = op.add(embed(w, embeddingRows), op.gather(w.styleEmbedding, styles))
  const x = op.concat([e, op.gather(last.output, parents)])
  const input = op.linear(x, w.decoderInput, w.decoderBias)
  const hidden = op.gruCell(input, op.gather(last.hidden, parents), w.decoderRecurrent)

  const scores = op.linear(op.linear(hidden, w.queryWeight), source.keys)
  const attention = attend(scores, op.linear(hidden, w.followWeight, w.followBias), source, rows)
  const attended = op.linear(attention, source.values)
  const output = op.tanh(op.linear(op.concat([attended, hidden]), w.outputWeight, w.outputBias))
  return { hidden, output, attention }
}

/** As `attentionWeights`, in place. */
function attend(scores: Matrix, bonus: Matrix, source: Source, rows: Row[]): Matrix {
  const { arena, columns: time } = scores
  const lastIds = arena.put(new Int32Array(rows.map(({ id }) => id)))
  const inputs = [scores, source.bias, bonus, lastIds, source.previousIds].map(({ at }) => at)
  const scratch = op.scratchFor(scores, time + 4)
  arena.routines.attention(...inputs, scores.at, scratch, 1, rows.length, time)
  return scores
}

/** As `selectNext`. */
function choose(
  { logits, attention, copyGate }: Record<'logits' | 'attention' | 'copyGate', Matrix>,
  { places, copiedOnly }: Source,
  rows: Row[],
  width: number,
): Selection {
  const { arena, columns: vocabulary } = logits
  const prior = arena.put(new Float32Array(rows.map(({ probability }) => probability)))
  const choices = arena.reserve(1, CHOICE_FLOATS * width + rows.length)
  const idCount = vocabulary + copiedOnly.length
  arena.routines.selectNext(
    ...[logits, attention, copyGate, prior, places, choices].map(({ at }) => at),
    op.scratchFor(choices, idCount + 4),
    rows.length,
    vocabulary,
    places.columns,
    idCount,
    width,
  )
  const selection = toSelection(arena.floats(choices), width)
  for (const choice of selection.next) {
    if (choice.id >= vocabulary) choice.id = copiedOnly[choice.id - vocabulary]!
  }
  return selection
}
