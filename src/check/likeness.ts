// How near a headline's terms come to the story's words, in the generator's embedding.

import { dot, toEmbedding, vectorOf, type Embedding } from '../extractors/lexicon.ts'
import type { Generator } from '../generator/file.ts'
import { most } from '../sources/scale.ts'
import type { Range, Stem } from '../text/phrases.ts'
import { identityAt, type Pairing } from './pairing.ts'

const embeddings = new WeakMap<Generator, Embedding>()

/** [terms, sentences]: the cosine of the term and the sentence's nearest word. */
export async function likenesses(
  generator: Generator,
  { story, sentences, contentWords }: Pairing,
  terms: readonly Range[],
): Promise<number[][]> {
  const embedding = await embeddingOf(generator, story.reader.language.stem)
  const asked = terms.map((term) => vectorOf(embedding, identityAt(story, term)))
  const known = new Map<string, number[]>()
  function cosinesOf(identity: string): number[] {
    if (!known.has(identity)) {
      const vector = vectorOf(embedding, identity)
      known.set(
        identity,
        asked.map((term) => dot(term, vector)),
      )
    }
    return known.get(identity)!
  }
  const cosines = sentences.map((sentence) =>
    contentWords(sentence).map(({ identity }) => cosinesOf(identity)),
  )
  return terms.map((_, t) => cosines.map((words) => most(words, (word) => word[t]!)))
}

async function embeddingOf(generator: Generator, stem: Stem): Promise<Embedding> {
  if (!embeddings.has(generator)) {
    const { embedding } = generator.network
    const [words, width] = [generator.vocabulary.keys, embedding.shape[1]]
    const values = await embedding.data<'float32'>()
    embeddings.set(generator, toEmbedding({ words, width, values }, stem))
  }
  return embeddings.get(generator)!
}
