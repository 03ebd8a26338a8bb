export type ErrorCode =
  | 'title-too-long'
  | 'article-too-long'
  | 'invalid-input'
  | 'unsupported-language'
  | 'model-missing'
  | 'model-corrupt'
  | 'model-too-new'
  | 'model-too-old'
  | 'no-tagged-articles'
  | 'profile-damaged'
  | 'profile-too-new'

/** A fault that the caller can mend. `message` says how, in English; `code` is for programs. */
export class KeylensError extends Error {
  override readonly name = 'KeylensError'
  readonly code: ErrorCode
  /** The language of the pack that could not be loaded. */
  language?: string

  constructor(code: ErrorCode, message: string, options?: ErrorOptions & { language?: string }) {
    super(message, options)
    this.code = code
    this.language = options?.language
  }
}
