// Prepares a trained generator to go on with other lessons. Their tags' tokens join those that it can
// write, and each weight is carried over to wherever its token or style now stands.

import { decodeGenerator, generatorVectors } from '../../generator/file.ts'
import { SPAN_ROLES, type WeightName } from '../../generator/parameters.ts'
import { UNKNOWN } from '../../generator/vocabulary.ts'
import type { Reader } from '../../languages/language.ts'
import { mapWeights, restoreArray, type FloatArray } from '../../nn/weights.ts'
import type { Course, Lesson } from '../lessons.ts'
import { emptyCensus, extendVocabulary, type Census } from './choose-vocabulary.ts'
import { hasTags, toDraft, toExample, type Draft } from './examples.ts'
import type { Prepared } from './task.ts'

/** The output bias of a token that the decoder could not write before. */
const NEW_TOKEN_BIAS = -1

export function carryOver(
  bytes: Uint8Array,
  { train, dev }: Course,
  reader: Reader,
  opening: number,
): Prepared {
  const base = decodeGenerator(bytes)
  const styles = [...new Set(train.map(({ style }) => style))]
  const description = { posTags: base.posTags, styles, window: base.window }
  const draftsOf = (lessons: Lesson[], census?: Census): Draft[] =>
    lessons.flatMap(
      (lesson) => toDraft(lesson, { ...description, window: opening, reader, census }) ?? [],
    )
  const census = emptyCensus()
  const drafts = { train: draftsOf(train, census), dev: draftsOf(dev) }

  const baseKeys = base.keys.map((key) => asNowKeyed(key, reader))
  const vocabulary = extendVocabulary({ keys: baseKeys, spellings: base.spellings }, census)
  const rows = baseRows(base.keys, vocabulary.keys, reader)

  const { writtenEmbedding: _written, readEmbedding: _read, ...stored } = base.weights
  const weights = mapWeights(stored, restoreArray)
  const { width, values } = generatorVectors(bytes)
  const ofStyles = styles.map((style) => Math.max(base.styles.indexOf(style), 0))
  const roles = [...Array(SPAN_ROLES).keys()]
  const start: Partial<Record<WeightName, ArrayLike<number>>> = {
    ...mapWeights(weights, ({ values }) => values),
    vocabularyBias: vocabulary.spellings.map(
      (_, id) =>
        (id > 0 && !rows[id] ? undefined : weights.vocabularyBias.values[rows[id]!]) ??
        NEW_TOKEN_BIAS,
    ),
    styleEmbedding: pickRows(weights.styleEmbedding, ofStyles),
    styleWeight: pickColumns(weights.styleWeight, ofStyles),
    styleBias: pickColumns(weights.styleBias, ofStyles),
    spanWeight: pickColumns(weights.spanWeight, roles),
    spanBias: pickColumns(weights.spanBias, roles),
  }
  return {
    ...description,
    keys: vocabulary.keys,
    spellings: vocabulary.spellings,
    embeddings: pickRows({ shape: [base.keys.length, width], values }, rows),
    start,
    train: drafts.train.map((draft) => toExample(draft, vocabulary)).filter(hasTags),
    dev: drafts.dev.map((draft) => toExample(draft, vocabulary)).filter(hasTags),
  }
}

/** For each key, the base's id for it. WHO starts out as who, and any other new key as unknown. */
export function baseRows(baseKeys: string[], keys: string[], reader: Reader): number[] {
  const ids = new Map(baseKeys.map((key, id) => [asNowKeyed(key, reader), id] as const).reverse())
  return keys.map((key) => ids.get(key) ?? ids.get(key.toLowerCase()) ?? UNKNOWN)
}

/** A language may fold more spellings together than it did when the base was trained. */
function asNowKeyed(key: string, { keysOf }: Reader): string {
  const keys = keysOf(key)
  return keys.length === key.split(' ').length ? keys.join(' ') : key
}

function pickRows({ shape, values }: FloatArray, rows: number[]): Float32Array {
  const width = shape[1]!
  const picked = new Float32Array(rows.length * width)
  rows.forEach((row, i) => picked.set(values.subarray(row * width, (row + 1) * width), i * width))
  return picked
}

/** A column past the end is zeros. */
export function pickColumns({ shape, values }: FloatArray, columns: number[]): Float32Array {
  const width = shape.at(-1)!
  return Float32Array.from({ length: (values.length / width) * columns.length }, (_, at) => {
    const column = columns[at % columns.length]!
    return column < width ? values[Math.floor(at / columns.length) * width + column]! : 0
  })
}
