export type FormatErrorCode =
  'unsupported-format' | 'too-large' | 'not-utf8' | 'damaged' | 'no-articles' | 'unclear-columns'

/** A file that cannot be read. `message` names the cause, in English; `code` is for programs. */
export class FormatError extends Error {
  override readonly name = 'FormatError'
  readonly code: FormatErrorCode

  constructor(code: FormatErrorCode, message: string, options?: ErrorOptions) {
    super(message, options)
    this.code = code
  }
}
