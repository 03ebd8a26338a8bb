// A corpus as bags of words: all that IDF, LDA and the title head need, and small enough to keep.

import { NO_TERM, readPassage } from '../../extractors/passage.ts'
import { titleTerms } from '../../extractors/relatedness.ts'
import type { Reader } from '../../languages/language.ts'
import { readStory } from '../../story/story.ts'
import type { TaggedArticle } from '../../text/article.ts'

/** Each list holds places in `Bags.identities`. */
export interface Bag {
  /** Each distinct word once, function words too. */
  words: Int32Array
  /** Each occurrence of a term. */
  terms: Int32Array
  title: Int32Array
  /** The terms that are part of a tag. */
  tagged: Int32Array
}

export interface Bags {
  identities: string[]
  bags: Bag[]
}

export async function readBags(
  articles: AsyncIterable<TaggedArticle>,
  reader: Reader,
): Promise<Bags> {
  const ids = new Map<string, number>()
  const number = (items: { identity: string }[]): number[] =>
    items.map(({ identity }) => ids.get(identity) ?? ids.set(identity, ids.size).size - 1)
  const bags: Bag[] = []
  for await (const article of articles) {
    const story = readStory(reader, article)
    const passage = readPassage(story)
    const terms = passage.words.filter(({ term }) => term !== NO_TERM)
    const tags = article.keyphrases.flatMap((phrase) =>
      story.find(story.identityOf(reader.keysOf(phrase))),
    )
    const tagged = terms.filter((word) =>
      tags.some(({ from, to }) => from <= word.from && word.to <= to),
    )
    bags.push({
      words: Int32Array.from(new Set(number(passage.words))),
      terms: Int32Array.from(number(terms)),
      title: Int32Array.from(number(titleTerms(passage).map((term) => passage.terms[term]!))),
      tagged: Int32Array.from(new Set(number(tagged))),
    })
  }
  return { identities: [...ids.keys()], bags }
}
