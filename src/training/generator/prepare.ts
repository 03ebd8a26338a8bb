// Prepares a generator's first stage from nothing: a vocabulary, embeddings, and publishers' tags.

import { join } from 'node:path'
import type { Reader } from '../../languages/language.ts'
import { readCorpus } from '../corpus.ts'
import { NEWS, toLesson } from '../lessons.ts'
import type { BaseRecipe } from '../recipe.ts'
import { chooseVocabulary, emptyCensus, type Census } from './choose-vocabulary.ts'
import { pretrainEmbeddings } from './embeddings.ts'
import { hasTags, toDraft, toExample, type Draft } from './examples.ts'
import { EMBEDDING_WIDTH, type Prepared } from './task.ts'

export async function prepare(
  data: string,
  recipe: BaseRecipe,
  reader: Reader,
  seed: number,
): Promise<Prepared> {
  const description = { posTags: [...reader.posTags], styles: [NEWS], window: recipe.window }
  async function draftsOf(file: string, weight: number, census?: Census): Promise<Draft[]> {
    console.log(`Reading ${file}`)
    const drafts: Draft[] = []
    for await (const article of readCorpus(join(data, file))) {
      const lesson = toLesson(weight > 0 ? article : { ...article, keyphrases: [] })
      const draft = toDraft(lesson, { ...description, reader, census })
      if (draft) drafts.push({ ...draft, weight })
    }
    return drafts
  }

  const census = emptyCensus()
  let text: Draft[] = []
  for (const { file, share = 1 } of recipe.tagged)
    text = text.concat(await draftsOf(file, share, census))
  for (const file of recipe.untagged) text = text.concat(await draftsOf(file, 0, census))
  const dev = await draftsOf(recipe.dev, 1)

  console.log('Pretraining embeddings')
  const vocabulary = chooseVocabulary(census, recipe.vocabulary)
  const { keys, spellings } = vocabulary
  const examples = text.map((draft) => toExample(draft, vocabulary))
  const contexts = examples.map(({ context }) => context)
  return {
    ...description,
    keys,
    spellings,
    embeddings: await pretrainEmbeddings(contexts, keys.length, EMBEDDING_WIDTH, seed),
    train: examples.filter(hasTags),
    dev: dev.map((draft) => toExample(draft, vocabulary)).filter(hasTags),
  }
}
