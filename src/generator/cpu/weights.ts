// The generator's weights in an arena, laid out as the processor uses them.

import type { Arena, Matrix } from '../../nn/kernels/wasm/arena.ts'
import * as op from '../../nn/kernels/wasm/matrix-ops.ts'
import { MASKED } from '../../nn/layers.ts'
import { restoreArray, rowReader, type RowReader } from '../../nn/weights.ts'
import type { GeneratorFile } from '../file.ts'
import type { WeightName } from '../parameters.ts'

export type Weights = ReturnType<typeof placeWeights>
export type Gru = Record<'input' | 'bias' | 'recurrent', Matrix>

// oxlint-disable-next-line typescript/explicit-function-return-type -- the names are the type
export function placeWeights(arena: Arena, stored: GeneratorFile['weights']) {
  const floats = (name: WeightName): Matrix =>
    arena.put(restoreArray(stored[name]).values, stored[name].shape.at(-1))
  const integers = (name: WeightName): Matrix => op.quantize(floats(name))
  const gru = (layer: 'context' | 'title'): Gru => ({
    input: integers(`${layer}Input`),
    bias: floats(`${layer}Bias`),
    recurrent: op.quantize(floats(`${layer}Recurrent`), 2),
  })
  const mergeInput = floats('mergeInput')
  const wide = mergeInput.rows / 4
  const quarter = (i: number): Matrix => op.rowsOf(mergeInput, i * wide, (i + 1) * wide)
  const [written, width] = stored.writtenEmbedding.shape as [number, number]
  const vocabularyBias = new Float32Array(op.inPanels(written)).fill(MASKED)
  vocabularyBias.set(restoreArray(stored.vocabularyBias).values)
  const [addWritten, addRead] = [
    rowReader(stored.writtenEmbedding),
    rowReader(stored.readEmbedding),
  ]
  const addRow: RowReader = (row, out, at) =>
    row < written ? addWritten(row, out, at) : addRead(row - written, out, at)

  return {
    arena,
    /** An article needs few of its rows, so it stays as stored. */
    embedding: { rows: written + stored.readEmbedding.shape[0]!, width, addRow },
    context: gru('context'),
    title: gru('title'),
    similarityContext: op.transpose(floats('similarityContext')),
    similarityTitle: floats('similarityTitle'),
    similarityProduct: floats('similarityProduct'),
    mergeOfH: quarter(0),
    mergeOfA: op.quantize(quarter(1)),
    mergeOfHA: quarter(2),
    mergeOfHB: quarter(3),
    merge: { bias: floats('mergeBias'), recurrent: op.quantize(floats('mergeRecurrent'), 2) },
    spanWeight: floats('spanWeight'),
    spanBias: floats('spanBias'),
    styleWeight: floats('styleWeight'),
    styleBias: floats('styleBias'),
    styleEmbedding: floats('styleEmbedding'),
    startWeight: floats('startWeight'),
    startBias: floats('startBias'),
    decoderInput: integers('decoderInput'),
    decoderBias: floats('decoderBias'),
    decoderRecurrent: op.quantize(op.concat([floats('decoderGates'), floats('decoderCandidate')])),
    queryWeight: integers('queryWeight'),
    followWeight: floats('followWeight'),
    followBias: floats('followBias'),
    outputWeight: integers('outputWeight'),
    outputBias: floats('outputBias'),
    vocabularyWeight: op.quantizeTransposed(floats('writtenEmbedding')),
    vocabularyBias: arena.put(vocabularyBias),
    copyWeight: floats('copyWeight'),
    copyBias: floats('copyBias'),
  }
}

/** [rows, embedding]: for each place, the sum of the rows that the lists name there. */
export function embed({ arena, embedding }: Weights, ...lists: ArrayLike<number>[]): Matrix {
  const { length } = lists[0]!
  const out = arena.reserve(length, embedding.width)
  const cells = arena.floats(out).fill(0)
  for (const rows of lists) {
    for (let i = 0; i < length; i++) embedding.addRow(rows[i]!, cells, i * embedding.width)
  }
  return out
}
