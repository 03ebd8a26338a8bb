// What each language's extractors learn from. Paths are relative to the data folder.

export interface Sample {
  file: string
  /** One article in this many is read. */
  stride: number
}

export interface ExtractorSources {
  /** For the title head and the ranker. */
  tagged: Sample
  /** For IDF and LDA, which otherwise learn from `tagged`. */
  untagged?: Sample
  dev: Sample[]
}

export const EXTRACTOR_SOURCES = {
  vi: {
    tagged: { file: 'vi/train.jsonl.gz', stride: 2 },
    dev: [{ file: 'vi/dev.jsonl.gz', stride: 1 }],
  },
  en: {
    tagged: { file: 'en/train.jsonl.gz', stride: 7 },
    dev: [{ file: 'en/other-outlets-dev.jsonl.gz', stride: 1 }],
  },
  // The tagged set is from one partisan outlet, so it has no say in what is rare or what a topic is.
  zh: {
    tagged: { file: 'zh/tagged-train.jsonl.gz', stride: 1 },
    untagged: { file: 'zh/untagged.jsonl.gz', stride: 1 },
    dev: [
      { file: 'zh/dev.jsonl.gz', stride: 1 },
      { file: 'zh/interviews-dev.jsonl.gz', stride: 1 },
    ],
  },
} satisfies Record<string, ExtractorSources>

export type ExtractorLanguage = keyof typeof EXTRACTOR_SOURCES
