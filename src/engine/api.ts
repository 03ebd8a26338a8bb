// The engine's public types and constants. This file is light: a page may import it without
// pulling in a model or tfjs.

import type { BeamNode, PhraseTrace, TitleAttention } from '../generator/insight.ts'
import type { Source } from '../ranking/candidate.ts'
import type { Keyphrase } from '../ranking/keyphrase.ts'
import type { TaggedToken } from '../tagger/labels.ts'
import type { Article } from '../text/article.ts'

export type { BeamNode, DecoderStep, PhraseTrace, TitleAttention } from '../generator/insight.ts'
export type { Source } from '../ranking/candidate.ts'
export type { Keyphrase, KeyphraseType } from '../ranking/keyphrase.ts'
export type { EntityTag, TaggedToken } from '../tagger/labels.ts'
export type { Article, Field, Span } from '../text/article.ts'

/** The languages that have a model pack, in `models/<language>/`. */
export const PACK_LANGUAGES = ['vi'] as const
export type PackLanguage = (typeof PACK_LANGUAGES)[number]

export const LANGUAGES = ['vi', 'en', 'zh'] as const
export type Language = (typeof LANGUAGES)[number]

export const METHODS = ['auto', 'generator', 'tfidf', 'textrank'] as const
export type Method = (typeof METHODS)[number]

export const BACKENDS = ['webgpu', 'wasm'] as const
export type Backend = (typeof BACKENDS)[number]

/** In characters. `article` counts the lead and the body together. */
export const LIMITS = { title: 500, article: 200_000 } as const

export interface DownloadProgress {
  language: PackLanguage
  loadedBytes: number
  totalBytes: number
}

export interface EngineOptions {
  /** By default WebGPU on a hardware adapter, else wasm. wasm also takes over if WebGPU fails. */
  backend?: Backend
  /** The folder that holds the packs: a URL or, in Node, a path. By default the package's own. */
  models?: string | URL
  onProgress?: (progress: DownloadProgress) => void
}

export interface AnalyzeOptions {
  /** Detected from the text by default. */
  language?: Language
  method?: Method
  /** Up to this many phrases of each kind. By default, as many as are worth showing. */
  top?: number
}

export interface Analysis {
  /** An ISO 639 code, or `und` when the text does not tell. */
  language: string
  /** Best first. */
  keyphrases: Keyphrase[]
  /** Set when no model reads this text, so that its phrases were picked by statistics alone. */
  notice?: 'no-model' | 'no-accents'
}

/** An analysis together with the numbers behind it. */
export interface Inspection extends Analysis {
  /** Title, lead and body in order. Without a model, `pos` is empty and no token is an entity. */
  tokens: TaggedToken[]
  /** One for each keyphrase. `trace` is set where the generator wrote the phrase. */
  origins: { sources: Source[]; trace?: PhraseTrace }[]
  /** Left out when the generator did not run. */
  attention?: TitleAttention
  /** Parents come before their children. Empty when the generator did not run. */
  beam: BeamNode[]
}

export interface Engine {
  /** The backend now in use. */
  readonly backend: Backend
  analyze(article: Article, options?: AnalyzeOptions): Promise<Analysis>
  inspect(article: Article, options?: AnalyzeOptions): Promise<Inspection>
  /** Frees the models' memory. */
  dispose(): Promise<void>
}
