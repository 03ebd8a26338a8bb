// ../encoder.ts on the processor, a window at a time and with no padding.

import type { Matrix } from '../../nn/kernels/wasm/arena.ts'
import * as op from '../../nn/kernels/wasm/matrix-ops.ts'
import { embeddingRow } from '../batch.ts'
import { BYPASS } from '../encoder.ts'
import { writeFeatures, type Window } from '../features.ts'
import { embed, type Gru, type Weights } from './weights.ts'

/** All that the encoder reads of a window or a title. */
export interface Input {
  tokenRows: Int32Array
  wordRows: Int32Array
  features: Float32Array // [time, features]
}

export interface Encoding<Cells = Matrix> {
  memory: Cells // [time, wide]
  contextToTitle: Cells // [time, title]
  salience: Cells // [time, 1]
  spanRoles: Cells // [time, roles]
}

export function toInput({ embedding, title }: Weights, window: Window): Input {
  const { context, from, to } = window
  const count = title.input.rows - embedding.width
  const features = new Float32Array((to - from) * count)
  writeFeatures(window, count, features)
  const rowsOf = (ids: Int32Array): Int32Array =>
    ids.subarray(from, to).map((id) => embeddingRow(id, embedding.rows))
  return { tokenRows: rowsOf(context.tokenIds), wordRows: rowsOf(context.wordIds), features }
}

/** [time, wide] */
export function read(w: Weights, gru: Gru, { tokenRows, wordRows, features }: Input): Matrix {
  const embedded = embed(w, tokenRows, wordRows)
  const x = op.concat([embedded, w.arena.put(features, features.length / embedded.rows)])
  return recur(x, gru)
}

/** `q` is the title, once read. */
export function encode(w: Weights, window: Input, q: Matrix): Encoding {
  const h = read(w, w.context, window)

  // S_ij = h_i . (q_j * product + context) + q_j . title
  const keys = op.add(op.multiply(q, w.similarityProduct), w.similarityContext)
  const similarity = op.linear(h, op.transpose(keys), op.linear(q, w.similarityTitle))
  const contextToTitle = op.softmax(similarity)
  const a = op.linear(contextToTitle, q)
  const salience = op.rowMaxima(similarity)
  const b = op.linear(op.softmax(salience), h)

  const ofH = op.add(w.mergeOfH, op.multiply(op.transpose(b), w.mergeOfHB))
  const input = op.quantize(op.stack([ofH, op.linear(q, w.mergeOfA), w.mergeOfHA]))
  const merged = recur(op.concat([h, contextToTitle, op.multiply(h, a)]), { ...w.merge, input })
  const memory = op.add(scaled(h, BYPASS), scaled(merged, 1 - BYPASS))
  const spanRoles = op.sigmoid(op.linear(memory, w.spanWeight, w.spanBias))
  return { memory, contextToTitle, salience: op.transpose(salience), spanRoles }
}

function recur(x: Matrix, { input, bias, recurrent }: Gru): Matrix {
  return op.biGru(op.linear(x, input, bias), recurrent)
}

function scaled(x: Matrix, factor: number): Matrix {
  return op.multiply(x, x.arena.put(Float32Array.of(factor)))
}
