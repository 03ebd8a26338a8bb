// What each language's models learn from. Paths are relative to the data folder.

export interface TaggedSource {
  file: string
  /** Sources that tag alike share a style; `styleOf` names it. */
  styleOf: (publisher: string | undefined) => string
  /** How much one of its tags counts in the generator's loss. */
  weight: number
  /** This share of its articles is kept from the generator, so that the ranker can learn from it. */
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

export const SOURCES = {
  vi: {
    styles: ['news'],
    tagged: [
      { file: 'vi/train.jsonl.gz', styleOf: news, weight: 1, heldOut: 0.14 },
      // These have no body, so some tags look absent that were not.
      { file: 'vi/train-short.jsonl.gz', styleOf: news, weight: 0.6, heldOut: 0.01 },
    ],
    untagged: ['vi/untagged.jsonl.gz'],
    dev: [{ file: 'vi/dev.jsonl.gz', styleOf: news, weight: 1, heldOut: 0 }],
    window: 1024,
    vocabulary: 21_000,
  },
  en: {
    styles: ['news', 'house', 'abstract'],
    tagged: [
      { file: 'en/train.jsonl.gz', styleOf: englishNews, weight: 1, heldOut: 0.08 },
      { file: 'en/inspec-train.jsonl.gz', styleOf: abstract, weight: 1, heldOut: 0.25 },
      { file: 'en/semeval2017-train.jsonl.gz', styleOf: abstract, weight: 0.5, heldOut: 0 },
    ],
    untagged: ['en/kpcrowd-train.jsonl.gz'],
    dev: [
      { file: 'en/dev.jsonl.gz', styleOf: englishNews, weight: 1, heldOut: 0 },
      { file: 'en/other-outlets-dev.jsonl.gz', styleOf: englishNews, weight: 1, heldOut: 0 },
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
