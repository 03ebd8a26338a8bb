// The library: the engine, and the readers that turn files and posts into articles for it.

export * from './engine/index.ts'
export {
  FormatError,
  readArticles,
  readPost,
  type ArticleRow,
  type BadRow,
  type ColumnChoice,
  type FormatErrorCode,
  type ReadOptions,
  type Row,
  type SourceFile,
} from './formats/read.ts'
