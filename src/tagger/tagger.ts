// Word boundaries, then parts of speech, then entities: three CRFs, each reading the one before.

import { FIELDS, type Article } from '../text/article.ts'
import { splitSentences } from '../text/sentences.ts'
import type { Token } from '../text/tokens.ts'
import { bestLabels, type Chain } from './chain.ts'
import {
  boundaryFeatures,
  entityFeatures,
  posFeatures,
  readSentence,
  readWords,
} from './features.ts'
import { ENTITY_TAGS, type EntityTag, type Labels, type TaggedToken } from './labels.ts'
import type { Table } from './table.ts'

export interface Tagger {
  posTags: readonly string[]
  lexicon: Table
  /** Left out where every token is a word. */
  boundaries?: Chain
  pos: Chain
  entities: Chain
}

const CONTINUED: Record<EntityTag, EntityTag> = {
  O: 'O',
  'B-PER': 'I-PER',
  'I-PER': 'I-PER',
  'B-LOC': 'I-LOC',
  'I-LOC': 'I-LOC',
  'B-ORG': 'I-ORG',
  'I-ORG': 'I-ORG',
  'B-MISC': 'I-MISC',
  'I-MISC': 'I-MISC',
}

/** Labels the tokens of `tokenizeArticle`. */
export function tagArticle(tagger: Tagger, article: Article): TaggedToken[] {
  const tagged: TaggedToken[] = []
  let sentence = 0
  for (const field of FIELDS) {
    for (const tokens of splitSentences(article[field] ?? '')) {
      tagSentence(tagger, tokens).forEach(({ startsWord, pos, entity }, i) => {
        const { text, key, shape, start, end } = tokens[i]!
        tagged.push({ text, key, shape, start, end, field, sentence, startsWord, pos, entity })
      })
      sentence++
    }
  }
  return tagged
}

export function tagSentence(tagger: Tagger, tokens: readonly Token[]): Labels[] {
  const sentence = readSentence(tagger.lexicon, tokens)
  const inside =
    tagger.boundaries && bestLabels(tagger.boundaries, boundaryFeatures(tagger.lexicon, sentence))
  const starts = [...tokens.keys()].filter((i) => i === 0 || !inside?.[i])
  const words = readWords(tagger.lexicon, sentence, starts)
  const pos = bestLabels(tagger.pos, posFeatures(words))
  const entities = bestLabels(tagger.entities, entityFeatures(words, pos))
  const labels: Labels[] = []
  starts.forEach((start, word) => {
    let entity = ENTITY_TAGS[entities[word]!]!
    if (entity[0] === 'I' && CONTINUED[labels.at(-1)?.entity ?? 'O'] !== entity)
      entity = ENTITY_TAGS[entities[word]! - 1]!
    for (let i = start; i < (starts[word + 1] ?? tokens.length); i++) {
      labels.push({
        startsWord: i === start,
        pos: tagger.posTags[pos[word]!]!,
        entity: i === start ? entity : CONTINUED[entity],
      })
    }
  })
  return labels
}
