// Turns the corpora into what the generator trains on: tagged text as ids, a vocabulary and
// starting embeddings.

import { join } from 'node:path'
import { toContext, type Context } from '../../generator/context.ts'
import type { GeneratorFile } from '../../generator/file.ts'
import { LONGEST_PHRASE } from '../../generator/search.ts'
import { articleIds, createVocabulary, type Vocabulary } from '../../generator/vocabulary.ts'
import type { TaggedToken } from '../../tagger/labels.ts'
import { tagArticle, type Tagger } from '../../tagger/tagger.ts'
import { phraseIdentity } from '../../text/phrases.ts'
import { tally } from '../../text/tally.ts'
import { tokenize } from '../../text/tokens.ts'
import { readCorpus, type CorpusArticle } from '../corpus.ts'
import { isHeldOut, type Sources, type TaggedSource } from '../sources.ts'
import { chooseVocabulary, emptyCensus, tallySpellings, type Census } from './choose-vocabulary.ts'
import { pretrainEmbeddings } from './embeddings.ts'

export interface Example {
  context: Context
  phrases: number[][]
  style: number
  /** The chance that it is part of an epoch. */
  weight: number
}

export interface Prepared extends Omit<GeneratorFile, 'weights'> {
  embeddings: Float32Array
  train: Example[]
  dev: Example[]
}

export const EMBEDDING_WIDTH = 128

/** An example before there is a vocabulary: its ids index `keys`. */
interface Draft extends Example {
  keys: string[]
}

export async function prepare(
  data: string,
  sources: Sources,
  tagger: Tagger,
  seed: number,
): Promise<Prepared> {
  const census = emptyCensus()
  const draftsOf = async (source: TaggedSource, counts?: Census): Promise<Draft[]> => {
    console.log(`Tagging ${source.file}`)
    const drafts: Draft[] = []
    let index = 0
    for await (const article of readCorpus(join(data, source.file))) {
      const tokens = tagArticle(tagger, article).slice(0, sources.window)
      const weight = source.weightOf(article)
      const phrases = isHeldOut(source, index++) || weight === 0 ? [] : phrasesOf(article)
      if (tokens.length === 0) continue
      const style = sources.styles.indexOf(source.styleOf(article.publisher))
      const draft = { ...toDraft(tokens, tagger, phrases), style, weight }
      drafts.push(draft)
      if (!counts) continue
      tally(draft.keys, counts.inText)
      tally(phrases.flat(), counts.inTags)
      tallySpellings(counts, tokens)
    }
    return drafts
  }

  const untagged = sources.untagged.map((file) => ({
    file,
    styleOf: () => '',
    weightOf: () => 0,
    heldOut: 0,
  }))
  let text: Draft[] = []
  let dev: Draft[] = []
  for (const source of [...sources.tagged, ...untagged])
    text = text.concat(await draftsOf(source, census))
  for (const source of sources.dev) dev = dev.concat(await draftsOf(source))

  console.log('Pretraining embeddings')
  const vocabulary = chooseVocabulary(census, sources.vocabulary)
  const examples = text.map((draft) => toExample(draft, vocabulary))
  const contexts = examples.map(({ context }) => context)
  const hasTags = ({ phrases }: Example): boolean => phrases.length > 0
  return {
    keys: vocabulary.keys,
    spellings: vocabulary.spellings,
    posTags: [...tagger.posTags],
    styles: sources.styles,
    window: sources.window,
    embeddings: await pretrainEmbeddings(contexts, vocabulary.keys.length, EMBEDDING_WIDTH, seed),
    train: examples.filter(hasTags),
    dev: dev.map((draft) => toExample(draft, vocabulary)).filter(hasTags),
  }
}

/** The article's distinct tags, each as token keys. */
function phrasesOf({ keyphrases }: CorpusArticle): string[][] {
  const distinct = new Map(keyphrases.map((phrase) => [phraseIdentity(phrase), phrase]))
  return [...distinct.values()]
    .map((phrase) => tokenize(phrase).map(({ key }) => key))
    .filter(({ length }) => length > 0 && length <= LONGEST_PHRASE)
}

function toDraft(
  tokens: TaggedToken[],
  { posTags }: Tagger,
  phrases: string[][],
): Omit<Draft, 'style' | 'weight'> {
  const keys: string[] = []
  const number = articleIds(createVocabulary([], []))
  const idOf = (key: string): number => {
    const id = number(key)
    keys[id] = key
    return id
  }
  return {
    keys,
    context: toContext(tokens, posTags, idOf),
    phrases: phrases.map((phrase) => phrase.map(idOf)),
  }
}

function toExample({ keys, ...example }: Draft, vocabulary: Vocabulary): Example {
  const ids = keys.map(articleIds(vocabulary))
  return renumber(example, (id) => ids[id]!)
}

export function renumber(example: Example, newId: (id: number) => number): Example {
  const { context, phrases } = example
  return {
    ...example,
    context: {
      ...context,
      tokenIds: context.tokenIds.map(newId),
      wordIds: context.wordIds.map(newId),
    },
    phrases: phrases.map((phrase) => phrase.map(newId)),
  }
}
