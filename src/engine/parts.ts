// Which of a pack's parts a method needs. This file is light.

import { PACKED, packLanguageOf } from '../languages/index.ts'
import type { Part } from '../languages/language.ts'
import type { Method } from './api.ts'

export { packLanguageOf, type Part }

export function hasPart(language: string, part: Part): boolean {
  const code = packLanguageOf(language)
  return code !== undefined && PACKED[code].parts.includes(part)
}

export function needsSegmenter(language: string): boolean {
  const code = packLanguageOf(language)
  return code !== undefined && PACKED[code].usesJieba === true
}

export function runsGenerator(method: Method): boolean {
  return method === 'auto' || method === 'generator'
}

/** The ranker also tells types and sections, and the generator lends the extractors its word vectors. */
export function partsFor(method: Method): Part[] {
  const parts: Part[] = ['tagger', 'generator', 'ranker']
  return runsGenerator(method) ? parts : [...parts, 'extractors']
}
