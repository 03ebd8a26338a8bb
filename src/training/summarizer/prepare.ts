// Segments the headline corpus once, and chooses the vocabulary from it.

import { MOST_WORDS } from '../../summarizer/encoder.ts'
import type { Passage } from '../../summarizer/features.ts'
import { SPACE, type StoredVocabulary } from '../../summarizer/vocabulary.ts'
import { toPassage, toWords, type Word } from '../../summarizer/words.ts'
import { loadSegmenter, tagChinese } from '../../languages/zh/segmenter.ts'
import { countWords } from '../vectors/numbered.ts'
import { readPairs } from './pairs.ts'
import { piecesOf, recut } from './recut.ts'

export interface Example extends Passage {
  headline: string[]
}

export interface Prepared {
  vocabulary: StoredVocabulary
  train: Example[]
  dev: Example[]
}

const WRITTEN_WORDS = 4096
const CHARACTERS = 3000
/** Keys for UNKNOWN and END, which no token has. */
const RESERVED = ['<unknown>', '<end>']

export async function prepare(data: string): Promise<Prepared> {
  const segmenter = await loadSegmenter()
  const segment = async (set: string): Promise<[Passage, string[], Word[]][]> =>
    (await readPairs(data, set)).map(({ text, summary }) => {
      const words = toWords(tagChinese(segmenter, { body: text })).slice(0, MOST_WORDS)
      const tokens = tagChinese(segmenter, { body: summary })
      return [toPassage(words), piecesOf(tokens), toWords(tokens)]
    })
  const [train, dev] = [await segment('headlines-train'), await segment('headlines-dev')]

  const commonest = (texts: Iterable<string>[], first: string[], count?: number): string[] =>
    [...first, ...countWords(texts).map(([key]) => key)].slice(0, count)
  const headlines = train.map(([, , words]) => words.map(({ key }) => key))
  const written = commonest(headlines, [...RESERVED, SPACE], WRITTEN_WORDS)
  const characters = commonest(
    train.map(([{ keys }]) => keys.join('')),
    [''],
    CHARACTERS,
  )
  const posTags = commonest(
    train.map(([{ pos }]) => pos),
    [''],
  )

  const writable = new Set(written)
  const toExample = ([passage, pieces]: (typeof train)[number]): Example => ({
    ...passage,
    headline: recut(pieces, new Set(passage.keys), writable),
  })
  return {
    vocabulary: { written, characters, posTags },
    train: train.map(toExample),
    dev: dev.map(toExample),
  }
}
