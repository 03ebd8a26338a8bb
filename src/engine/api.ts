// The engine's public types and constants. This file is light: a page may import it without
// pulling in a model or tfjs.

import type { HeadlineCheck } from '../check/result.ts'
import type { ExtractionInsight } from '../extractors/insight.ts'
import type { BeamNode, PhraseTrace, TitleAttention } from '../generator/insight.ts'
import { PACKED, type PackLanguage } from '../languages/index.ts'
import type { HouseKeyphrase as Keyphrase } from '../profiles/apply.ts'
import type { LearningProgress } from '../profiles/learn.ts'
import type { ProfileNotice } from '../profiles/notice.ts'
import type { Profile } from '../profiles/profile.ts'
import type { Origin as Source } from '../story/candidate.ts'
import type { Headline } from '../summarizer/insight.ts'
import type { TaggedToken } from '../tagger/labels.ts'
import type { Article, TaggedArticle } from '../text/article.ts'
import type { Section } from '../text/standard.ts'

export type * from '../check/result.ts'
export type * from '../extractors/insight.ts'
export type { BeamNode, DecoderStep, PhraseTrace, TitleAttention } from '../generator/insight.ts'
export type { KeyphraseType, Section, SectionId } from '../text/standard.ts'
export { KEYPHRASE_TYPES, SECTIONS, sectionUri } from '../text/standard.ts'
export type { Keyphrase, LearningProgress, PackLanguage, ProfileNotice, Source }
export type {
  Learned,
  LearnedArchive,
  ListedTag,
  Profile,
  Rules,
  Trial,
  Verdicts,
} from '../profiles/profile.ts'
export type * from '../summarizer/insight.ts'
export type { EntityTag, TaggedToken } from '../tagger/labels.ts'
export type { Article, Field, Span, TaggedArticle } from '../text/article.ts'

/** The languages that have a model pack, in `models/<language>/`. */
export const PACK_LANGUAGES = Object.keys(PACKED) as readonly PackLanguage[]

/** The languages that a request may name. Detection knows many more. */
export const LANGUAGES = PACK_LANGUAGES
export type Language = PackLanguage

export const METHODS = [
  'auto',
  'generator',
  'title-rank',
  'ksel',
  'gksel',
  'tfidf',
  'textrank',
] as const
export type Method = (typeof METHODS)[number]

export const BACKENDS = ['webgpu', 'wasm'] as const
export type Backend = (typeof BACKENDS)[number]

/** What an engine measured on its device: the network's milliseconds for a typical article. */
export interface Speeds {
  /** The WebGPU adapter's name. */
  adapter: string
  /** Both are left out if the GPU failed. */
  wasm?: number
  webgpu?: { single: number; batch: number }
}

/** In characters. `article` counts the lead and the body together. */
export const LIMITS = { title: 500, article: 200_000 } as const

/** Of the files that one request waits for. */
export interface DownloadProgress {
  language: PackLanguage
  loadedBytes: number
  totalBytes: number
}

export interface EngineOptions {
  /**
   * By default wasm answers at first, and a browser times both when idle and goes on with the faster.
   * wasm also takes over if WebGPU fails.
   */
  backend?: Backend
  /** What `onSpeeds` gave an earlier engine on this device, which spares measuring again. */
  speeds?: Speeds
  /** Gets new speeds to keep, or undefined if the adapter has gone. In Node, it turns measuring on. */
  onSpeeds?: (speeds: Speeds | undefined) => void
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
  /** A newsroom's own tags and rules, from `learn` or `readProfile`. */
  profile?: Profile
  /** Rejects the call at once, with the signal's reason. */
  signal?: AbortSignal
}

export type Archive = Iterable<TaggedArticle> | AsyncIterable<TaggedArticle>

export interface LearnOptions {
  /** What the profile calls this archive. */
  name?: string
  /** Reads every article as this. By default each language is learned apart. */
  language?: Language
  /** The method whose ranking the profile will adjust. */
  method?: Method
  /** The profile to add the archive to. Its rules and its other archives are kept. */
  profile?: Profile
  signal?: AbortSignal
  onProgress?: (progress: LearningProgress) => void
  /** Other threads to share the work with. The profile is the same with or without them. */
  helpers?: Helper[]
}

/** Passes a task to `study` on another thread's engine, which has the same models. */
export type Helper = (task: StudyTask) => Promise<string>

export interface StudyTask {
  article: Article
  language: string
  method: Method
  stage: LearningProgress['stage']
}

export interface InspectOptions extends AnalyzeOptions {
  /** Without `top`: goes on past the default list, for up to this many fair phrases of each kind. */
  runnersUp?: number
}

export type CheckOptions = Pick<AnalyzeOptions, 'language' | 'signal'>

export type SummarizeOptions = Pick<AnalyzeOptions, 'language'>

/** No model reads the text, so statistics alone picked its phrases. */
export type Notice = 'no-model' | 'no-accents'

export interface Analysis {
  /** An ISO 639 code, or `und` when the text does not tell. */
  language: string
  /** Best first. */
  keyphrases: Keyphrase[]
  /** The top-level IPTC Media Topics that it may belong to, best first. None without a model. */
  sections: Section[]
  /** Set when the method that was asked for could not run as it usually does. */
  notice?: Notice
  /** Set when the profile needs attention, or is why the list is empty. */
  profileNotice?: ProfileNotice
}

/** An analysis together with the numbers behind it. */
export interface Inspection extends Analysis, ExtractionInsight {
  /** How many of the keyphrases, from the first, are in the default list. */
  recommended: number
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
  /** The backend that ran the network last. */
  readonly backend: Backend
  analyze(article: Article, options?: AnalyzeOptions): Promise<Analysis>
  inspect(article: Article, options?: InspectOptions): Promise<Inspection>
  /** Compares the title with the lead and the body. It cannot tell whether either is true. */
  checkHeadline(
    article: Article,
    options?: CheckOptions,
  ): Promise<HeadlineCheck & Pick<Analysis, 'language' | 'notice'>>
  /** Suggests a headline for a Chinese text, and refuses any other language. */
  summarize(text: string, options?: SummarizeOptions): Promise<Headline>
  /** Learns a newsroom's tags and ranking from articles that it has tagged. */
  learn(archive: Archive, options?: LearnOptions): Promise<Profile>
  /** One article's share of another engine's `learn`, which alone can read the result. */
  study(task: StudyTask): Promise<string>
  /** Frees the models' memory. */
  dispose(): Promise<void>
}
