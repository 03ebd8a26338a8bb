import type { ColumnSample } from './column-names.ts'

export type FormatErrorCode =
  'unsupported-format' | 'too-large' | 'not-utf8' | 'damaged' | 'no-articles' | 'unclear-columns'

/** A file that cannot be read. `message` names the cause, in English; `code` is for programs. */
export class FormatError extends Error {
  override readonly name = 'FormatError'
  readonly code: FormatErrorCode
  /** The table's columns, if choosing among them would let it be read. */
  readonly choices?: ColumnSample[]

  constructor(
    code: FormatErrorCode,
    message: string,
    options?: ErrorOptions & { choices?: ColumnSample[] },
  ) {
    super(message, options)
    this.code = code
    this.choices = options?.choices
  }
}
