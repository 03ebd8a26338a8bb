// The nine networks of the study. All have the paper's loss alone and at most its three features.

import { SHIPPED, type Design } from '../../src/training/generator/task.ts'
import {
  convolutional,
  recurrent,
  seeing,
  titleGuided,
  untitled,
  type Architecture,
  type Feature,
} from './encoders.ts'

export interface Variant extends Design {
  label: string
  /** Writes all of an article's phrases in one sequence, as the paper does. */
  isOneSequence: boolean
}

const ALL: Feature[] = ['pos', 'entity', 'position']

function variant(
  label: string,
  { encode, shapesOf }: Architecture,
  features: Feature[],
  isOneSequence = false,
): Variant {
  return { label, isOneSequence, shapesOf, encode: seeing(features, encode), hasSideTasks: false }
}

export const VARIANTS = {
  'copy-rnn': variant('CopyRNN', recurrent, []),
  // Convolutions know nothing of order, so CopyCNN too is told each token's position.
  'copy-cnn': variant('CopyCNN', convolutional, ['position']),
  'tg-net': variant('TG-Net', titleGuided, []),
  paper: variant('Full, one sequence', SHIPPED, ALL, true),
  full: variant('Full, one phrase a sequence', SHIPPED, ALL),
  'no-pos': variant('Without POS', SHIPPED, ['entity', 'position']),
  'no-entity': variant('Without entities', SHIPPED, ['pos', 'position']),
  'no-position': variant('Without position', SHIPPED, ['pos', 'entity']),
  'no-title': variant('Without title attention', untitled, ALL),
}

export type VariantName = keyof typeof VARIANTS
