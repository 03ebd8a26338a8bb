// The generator's whole pass over a batch, as a plan: 8 dispatches to read, and 4 for each step.

import { bitsOf, type CompiledKernel } from '../../nn/gpu/kernel.ts'
import { LIMITS, type Dispatch, type Plan } from '../../nn/gpu/plan.ts'
import { quadsOf, type GpuWeights } from '../../nn/gpu/weights.ts'
import { productGroups } from '../../nn/gpu/wgsl/product.ts'
import { LONGEST_TITLE } from '../context.ts'
import { SPAN_ROLES, type Sizes } from '../parameters.ts'
import type { PassRequest } from '../pass.ts'
import { CHOICE_FIELDS, OFFER_FIELDS, OUTCOME_FIELDS, stateFloats } from './beam.ts'
import { decodeStep, readOut, startBeam } from './decoder.ts'
import { attendToContext, attendToTitle, projectMerge, projectTokens, remember } from './encoder.ts'
import { biGruKernel as biGru } from './gru.ts'
import { chooseNext, offerNext } from './select.ts'
import type { Tables } from './tables.ts'

export const KERNELS = {
  projectTokens,
  biGru,
  attendToTitle,
  attendToContext,
  projectMerge,
  remember,
  startBeam,
  decodeStep,
  readOut,
  offerNext,
  chooseNext,
}

export interface GpuNetwork {
  sizes: Sizes
  weights: GpuWeights
  kernels: Record<keyof typeof KERNELS, CompiledKernel>
}

/** The last two come back only from a pass that explains. */
export type Result =
  'spanRoles' | 'summaries' | 'choices' | 'outcomes' | 'contextToTitle' | 'attention'

/** No less than the share that an article takes of any limit on a plan. */
export function loadOf(sizes: Sizes, { tokens, beam, explains }: PassRequest): number {
  const rows = tokens.length + LONGEST_TITLE
  const floats = Math.max(
    rows * Math.max(6 * sizes.hidden, sizes.features),
    rows * beam.width * (explains ? beam.maxLength + 1 : 1),
    beam.width * (sizes.written + rows),
  )
  return Math.max(floats / LIMITS.floats, rows / LIMITS.groups)
}

export function toPlan(
  network: GpuNetwork,
  tables: Tables,
  { beam: { width, maxLength, floor }, explains }: Omit<PassRequest, 'tokens'>,
): Plan<Result> {
  const { sizes, weights } = network
  const { tokens, rows, pairs, ids, windows } = tables.counts
  const [articles, steps, wide] = [tables.placed.length, maxLength + 1, 2 * sizes.hidden]
  const workings = { contextToTitle: pairs, attention: (explains ? steps : 1) * tokens * width }
  return {
    weights,
    inputs: tables.inputs,
    given: {
      articles,
      windows,
      width,
      features: sizes.features,
      written: sizes.written,
      styles: sizes.styles,
      floor: bitsOf([floor])[0]!,
      trail: explains ? tokens * width : 0,
      step: 0,
    },
    scratch: {
      projected: rows * 3 * wide,
      h: rows * wide,
      a: tokens * wide,
      b: windows * wide,
      salience: tokens,
      memory: tokens * wide,
      states: 2 * articles * width * stateFloats(sizes),
      logits: ids * width,
      offers: articles * width * width * OFFER_FIELDS,
      ...(!explains && workings),
    },
    results: {
      spanRoles: tokens * SPAN_ROLES,
      summaries: articles * sizes.styles + tokens,
      choices: steps * articles * width * CHOICE_FIELDS,
      outcomes: steps * articles * width * OUTCOME_FIELDS,
      ...(explains && workings),
    } as Record<Result, number>,
    dispatches: [...reading(network, tables), ...writing(network, articles, width, steps)],
  }
}

function reading({ sizes, weights, kernels }: GpuNetwork, { counts, placed }: Tables): Dispatch[] {
  const { tokens, windows, longest } = counts
  const sequences = windows + placed.length
  const columns = quadsOf(6 * sizes.hidden)
  return [
    { kernel: kernels.projectTokens, groups: productGroups(columns, longest, sequences) },
    {
      kernel: kernels.biGru,
      groups: [sequences, 2],
      given: { recurrent: weights.starts.contextRecurrent! },
      binds: { encoded: 'h' },
    },
    { kernel: kernels.attendToTitle, groups: [tokens] },
    { kernel: kernels.attendToContext, groups: [windows] },
    { kernel: kernels.projectMerge, groups: productGroups(columns, longest, windows) },
    {
      kernel: kernels.biGru,
      groups: [windows, 2],
      given: { recurrent: weights.starts.mergeRecurrent! },
      binds: { encoded: 'memory' },
    },
    { kernel: kernels.remember, groups: [tokens] },
    { kernel: kernels.startBeam, groups: [placed.length] },
  ]
}

function writing(
  { sizes, kernels }: GpuNetwork,
  articles: number,
  width: number,
  steps: number,
): Dispatch[] {
  const ofStep: Dispatch[] = [
    { kernel: kernels.decodeStep, groups: [width, articles] },
    { kernel: kernels.readOut, groups: productGroups(quadsOf(sizes.written), width, articles) },
    { kernel: kernels.offerNext, groups: [width, articles] },
    { kernel: kernels.chooseNext, groups: [articles] },
  ]
  const all = Array.from({ length: steps }, (_, step) =>
    ofStep.map((dispatch) => ({ ...dispatch, given: { step } })),
  )
  return all.flat().slice(0, -1) // the last step only ends its rows
}
