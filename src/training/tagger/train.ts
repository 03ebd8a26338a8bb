// Trains the three chains on labelled sentences.

import { isCapital, restoreCase } from '../../tagger/casing.ts'
import { bestLabels, type Chain } from '../../tagger/chain.ts'
import {
  boundaryFeatures,
  entityFeatures,
  posFeatures,
  readWords,
  type Words,
} from '../../tagger/features.ts'
import { ENTITY_TAGS, type Labels } from '../../tagger/labels.ts'
import { readSentence, type Sentence } from '../../tagger/sentence.ts'
import type { Table } from '../../tagger/table.ts'
import type { Segmenter, Tagger } from '../../tagger/tagger.ts'
import type { Token } from '../../text/tokens.ts'
import type { Random } from '../random.ts'
import { lowerCased, UNLABELLED, wordStarts, type LabelledSentence } from './conll.ts'
import { trainChain, type Example } from './crf.ts'
import { buildLexicon, labelledEntries, type Entry } from './lexicon.ts'
import { newsExamples } from './news-examples.ts'

const FOLDS = 8
const LOWER_CASED_SHARE = 0.15
const SCHEDULES = {
  boundaries: { epochs: 4, learningRate: 0.15, l1: 2.2, dropout: 0.05 },
  pos: { epochs: 5, learningRate: 0.1, l1: 5, dropout: 0.1 },
  entities: { epochs: 6, learningRate: 0.1, l1: 1.5, dropout: 0.2 },
}
/** The Penn tags of names and of adjectives such as French. */
const MISC_POS = /^(?:NNPS?|JJ)$/
const MISC_OR_NONE = (['O', 'B-MISC', 'I-MISC'] as const).map((tag) => ENTITY_TAGS.indexOf(tag))

/** A training sentence as the tagger would see it if it were new. */
interface Lesson extends LabelledSentence {
  lexicon: Table
  sentence: Sentence
  starts: number[]
  words: Words
}

export function trainSegmenter(
  sentences: readonly LabelledSentence[],
  known: readonly Entry[],
  random: Random,
): Segmenter {
  const { lexicon, lessons } = prepare(sentences, known, random)
  return { lexicon, boundaries: trainBoundaries(lessons, random) }
}

/** `news` is unlabelled sentences, in which the gazetteer's names are taught. */
export function trainTagger(
  sentences: readonly LabelledSentence[],
  known: readonly Entry[],
  news: readonly Token[][],
  random: Random,
): Tagger {
  const { posTags, lexicon, lessons } = prepare(sentences, known, random)
  const boundaries = trainBoundaries(lessons, random)
  const posExamples = lessons.filter(hasPos).map((lesson) => posExample(lesson, posTags))
  const pos = trainChain(posExamples, posTags.length, SCHEDULES.pos, random)
  const entityExamples = [
    ...lessons.map((lesson) => entityExample(lesson, pos)),
    ...newsExamples({ posTags, lexicon, boundaries, pos }, news),
  ]
  const entities = trainChain(entityExamples, ENTITY_TAGS.length, SCHEDULES.entities, random)
  return { posTags, lexicon, boundaries, pos, entities }
}

function prepare(
  sentences: readonly LabelledSentence[],
  known: readonly Entry[],
  random: Random,
): { posTags: string[]; lexicon: Table; lessons: Lesson[] } {
  const tagged = sentences.filter(hasPos).flatMap(({ labels }) => labels)
  const posTags = [...new Set(tagged.map(({ pos }) => pos))].sort()
  const lexiconOf = (seen: readonly LabelledSentence[]): Table =>
    buildLexicon([...known, ...labelledEntries(seen.filter(hasPos), posTags)])

  // A lexicon that held a sentence's own words would never be wrong, and the chains would learn
  // nothing about new words. So each stretch of the corpus is read with the lexicon of the others.
  const edge = (fold: number): number => Math.floor((fold * sentences.length) / FOLDS)
  const lessons = Array.from({ length: FOLDS }).flatMap((_, fold) => {
    const own = sentences.slice(edge(fold), edge(fold + 1))
    const lexicon = lexiconOf(sentences.toSpliced(edge(fold), own.length))
    const copies = own.filter(() => random() < LOWER_CASED_SHARE).map(lowerCased)
    return [...own, ...copies].map((labelled) => lessonOf(lexicon, labelled))
  })
  return { posTags, lexicon: lexiconOf(sentences), lessons }
}

function trainBoundaries(lessons: readonly Lesson[], random: Random): Chain | undefined {
  if (lessons.every(({ starts, tokens }) => starts.length === tokens.length)) return undefined
  return trainChain(lessons.map(boundaryExample), 2, SCHEDULES.boundaries, random)
}

function hasPos({ labels }: { labels: readonly Labels[] }): boolean {
  return labels[0]!.pos !== UNLABELLED
}

function lessonOf(lexicon: Table, labelled: LabelledSentence): Lesson {
  const sentence = restoreCase([readSentence(lexicon, labelled.tokens)])[0]!
  const starts = wordStarts(labelled.labels)
  return { ...labelled, lexicon, sentence, starts, words: readWords(lexicon, sentence, starts) }
}

function boundaryExample({ lexicon, sentence, labels }: Lesson): Example {
  return {
    features: boundaryFeatures(lexicon, sentence),
    allowed: labels.map(({ startsWord }) => [startsWord ? 0 : 1]),
  }
}

function posExample({ words, starts, labels }: Lesson, posTags: readonly string[]): Example {
  return {
    features: posFeatures(words),
    allowed: starts.map((start) => [posTags.indexOf(labels[start]!.pos)]),
  }
}

/** Where a corpus does not mark MISC, a capitalised word that it leaves out may be one. */
function entityExample(
  { words, starts, labels, sentence, marksMisc }: Lesson,
  pos: Chain,
): Example {
  return {
    features: entityFeatures(words, bestLabels(pos, posFeatures(words))),
    allowed: starts.map((start) => {
      const { entity, pos } = labels[start]!
      const open =
        !marksMisc && entity === 'O' && isCapital(sentence.shapes[start]!) && MISC_POS.test(pos)
      return open ? MISC_OR_NONE : [ENTITY_TAGS.indexOf(entity)]
    }),
  }
}
