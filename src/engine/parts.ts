// What each language's pack is made of, and which of its parts a method needs. This file is light.

import type { Method, PackLanguage } from './api.ts'

export type Part = 'tagger' | 'generator' | 'ranker' | 'extractors' | 'summarizer'

const PACK_PARTS: Record<PackLanguage, readonly Part[]> = {
  vi: ['tagger', 'generator', 'ranker', 'extractors'],
  en: ['tagger', 'generator', 'ranker', 'extractors'],
  zh: ['extractors', 'summarizer'],
}

export function packLanguageOf(language: string): PackLanguage | undefined {
  return Object.hasOwn(PACK_PARTS, language) ? (language as PackLanguage) : undefined
}

export function hasPart(language: string, part: Part): boolean {
  const packLanguage = packLanguageOf(language)
  return packLanguage !== undefined && PACK_PARTS[packLanguage].includes(part)
}

/** A pack without a tagger of its own is read by the segmenter. */
export function needsSegmenter(language: PackLanguage): boolean {
  return !hasPart(language, 'tagger')
}

export function runsGenerator(language: string, method: Method): boolean {
  return (method === 'auto' || method === 'generator') && hasPart(language, 'generator')
}

/** The extractors take their word vectors from the generator, where there is one. */
export function partsFor(language: string, method: Method): Part[] {
  const last = runsGenerator(language, method) ? 'ranker' : 'extractors'
  return (['tagger', 'generator', last] as const).filter((part) => hasPart(language, part))
}
