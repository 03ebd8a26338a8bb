// What each language's models learn from. Paths are relative to the data folder.

import type { CorpusArticle } from './corpus.ts'

export interface TaggedSource {
  file: string
  /** Sources that tag alike share a style; `styleOf` names it. */
  styleOf: (publisher: string | undefined) => string
  /** The chance that the generator meets the article in an epoch. */
  weightOf: (article: CorpusArticle) => number
  /** This share of its articles is set apart for the ranker to learn from. */
  heldOut: number
}

export interface Sources {
  styles: string[]
  tagged: TaggedSource[]
  /** Further text for the embeddings and word statistics. */
  untagged: string[]
  dev: TaggedSource[]
  /** Tokens that the generator reads in one pass. */
  window: number
  /** Tokens and words that have an embedding. */
  vocabulary: number
}

const news = (): string => 'news'
const abstract = (): string => 'abstract'
const englishNews = (publisher?: string): string =>
  publisher === 'theguardian.com' ? 'house' : 'news'

const always = (): number => 1

const NEWEST = Date.parse('2026-06-26')
const HALF_LIFE_MS = 180 * 86_400_000

/** House tags come and go with the news, so an outlet's older articles count less. */
function freshness({ publisher, date }: CorpusArticle): number {
  if (englishNews(publisher) !== 'house' || !date) return 1
  return Math.max(0.25, 2 ** ((Date.parse(date) - NEWEST) / HALF_LIFE_MS))
}

export const SOURCES = {
  vi: {
    styles: ['news'],
    tagged: [
      { file: 'vi/train.jsonl.gz', styleOf: news, weightOf: always, heldOut: 0.14 },
      // These have no body, so some tags look absent that were not.
      { file: 'vi/train-short.jsonl.gz', styleOf: news, weightOf: () => 0.6, heldOut: 0.01 },
    ],
    untagged: ['vi/untagged.jsonl.gz'],
    dev: [{ file: 'vi/dev.jsonl.gz', styleOf: news, weightOf: always, heldOut: 0 }],
    window: 1024,
    vocabulary: 21_000,
  },
  en: {
    styles: ['news', 'house', 'abstract'],
    tagged: [
      { file: 'en/train.jsonl.gz', styleOf: englishNews, weightOf: freshness, heldOut: 0.08 },
      { file: 'en/inspec-train.jsonl.gz', styleOf: abstract, weightOf: always, heldOut: 0.25 },
      { file: 'en/semeval2017-train.jsonl.gz', styleOf: abstract, weightOf: () => 0.5, heldOut: 0 },
    ],
    untagged: ['en/kpcrowd-train.jsonl.gz'],
    dev: [
      // The training articles are cut short, so the ranker learns about long ones from these.
      { file: 'en/dev.jsonl.gz', styleOf: englishNews, weightOf: always, heldOut: 0.6 },
      { file: 'en/other-outlets-dev.jsonl.gz', styleOf: englishNews, weightOf: always, heldOut: 0 },
      { file: 'en/inspec-dev.jsonl.gz', styleOf: abstract, weightOf: always, heldOut: 0 },
    ],
    window: 576,
    vocabulary: 26_000,
  },
} satisfies Record<string, Sources>

export type TrainedLanguage = keyof typeof SOURCES

/** Spreads a source's held-out articles evenly through its file. */
export function isHeldOut({ heldOut }: TaggedSource, index: number): boolean {
  return Math.floor((index + 1) * heldOut) > Math.floor(index * heldOut)
}
