// Word boundaries, then parts of speech, then entities: three CRFs, each reading the one before.

import { FIELDS, type Article } from '../text/article.ts'
import { splitSentences } from '../text/sentences.ts'
import type { Token } from '../text/tokens.ts'
import { restoreCase, withTrueCase } from './casing.ts'
import { bestLabels, type Chain } from './chain.ts'
import { boundaryFeatures, entityFeatures, posFeatures, readWords } from './features.ts'
import { ENTITY_TAGS, type EntityTag, type Labels, type TaggedToken } from './labels.ts'
import { splitAfterInitials } from './initials.ts'
import { recalling, type Labeller } from './recall.ts'
import { readSentence, type Sentence } from './sentence.ts'
import type { Table } from './table.ts'

export interface Segmenter {
  lexicon: Table
  /** Label 1 continues a word. Left out where every token is a word. */
  boundaries?: Chain
}

export interface Tagger extends Segmenter {
  posTags: readonly string[]
  pos: Chain
  entities: Chain
}

/**
 * Labels the tokens of `tokenizeArticle`, with each key as `foldKey` has it. A token's shape is that
 * of its word: a capital that only a headline or the start of a sentence gave it does not count.
 */
export function tagArticle(
  tagger: Tagger,
  article: Article,
  foldKey: (key: string) => string = String,
): TaggedToken[] {
  const read = (tokens: Token[]): Sentence[] => {
    for (const token of tokens) token.key = foldKey(token.key)
    return splitAfterInitials(tagger.lexicon, readSentence(tagger.lexicon, tokens))
  }
  const placed = FIELDS.flatMap((field) =>
    splitSentences(article[field] ?? '')
      .flatMap(read)
      .map((sentence) => ({ field, sentence })),
  )
  const sentences = restoreCase(placed.map(({ sentence }) => sentence))
  const labels = labellerOf(tagger)(sentences)
  const tagged: TaggedToken[] = []
  placed.forEach(({ field }, sentence) => {
    const { tokens, shapes } = sentences[sentence]!
    labels[sentence]!.forEach(({ startsWord, pos, entity }, i) => {
      // Spelled out, since spreading two objects costs as much as a chain does.
      const { text, key, start, end } = tokens[i]!
      const shape = shapes[i]!
      tagged.push({ text, key, shape, start, end, field, sentence, startsWord, pos, entity })
    })
  })
  return withTrueCase(tagged, sentences)
}

const labellers = new WeakMap<Tagger, Labeller<Sentence, Labels[]>>()

function labellerOf(tagger: Tagger): Labeller<Sentence, Labels[]> {
  if (!labellers.has(tagger)) {
    labellers.set(
      tagger,
      recalling((sentence: Sentence) => tagSentence(tagger, sentence), keyOf),
    )
  }
  return labellers.get(tagger)!
}

/** All that the chains see of a sentence. No token holds a line break. */
function keyOf({ tokens, shapes, recased }: Sentence): string {
  return `${tokens.map(({ text }) => text).join('\n')}\n${recased && shapes.join()}`
}

/** `starts` are the tokens that begin a word, for a caller who knows them. */
export function tagSentence(
  tagger: Tagger,
  sentence: Sentence,
  starts: readonly number[] = findWords(tagger, sentence),
): Labels[] {
  const words = readWords(tagger.lexicon, sentence, starts)
  const pos = bestLabels(tagger.pos, posFeatures(words))
  const entities = bestLabels(tagger.entities, entityFeatures(words, pos))
  let word = -1
  let entity: EntityTag = 'O'
  return sentence.tokens.map((_, i) => {
    const startsWord = i === starts[word + 1]
    if (startsWord) word++
    entity = entityAfter(entity, entities[word]!, startsWord)
    return { startsWord, pos: tagger.posTags[pos[word]!]!, entity }
  })
}

export function findWords({ boundaries, lexicon }: Segmenter, sentence: Sentence): number[] {
  const positions = sentence.tokens.map((_, i) => i)
  if (!boundaries) return positions
  const continues = bestLabels(boundaries, boundaryFeatures(lexicon, sentence))
  return positions.filter((i) => i === 0 || !continues[i])
}

/** A token's tag from its word's label, such that `I-` only ever follows a name of its own kind. */
function entityAfter(previous: EntityTag, label: number, startsWord: boolean): EntityTag {
  if (label === 0) return 'O'
  const inner = label + (label % 2) // each B- stands just before its I-
  const follows = previous === ENTITY_TAGS[inner] || previous === ENTITY_TAGS[inner - 1]
  return ENTITY_TAGS[follows && (label === inner || !startsWord) ? inner : inner - 1]!
}
