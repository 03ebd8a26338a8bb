// Word-title ratings, derived from editors' tags. Each time a word is rated 2 for a title that it
// was tagged under, it is also rated 0 for an article that lacks it, and 1 for one that holds it
// untagged. Every word's mean rating is thus 1, and an outlet's favourite tags gain nothing.

import type { Random } from '../random.ts'
import type { Bag } from './bags.ts'

export interface Rated {
  title: Int32Array
  words: number[]
  ratings: number[]
}

export function deriveRatings(all: readonly Bag[], random: Random): Rated[] {
  const bags = all.filter(({ title }) => title.length > 0)
  const rated = bags.map(({ title }): Rated => ({ title, words: [], ratings: [] }))
  const untaggedIn = new Map(
    bags.flatMap(({ tagged }) => Array.from(tagged, (word) => [word, [] as number[]])),
  )
  bags.forEach(({ words, tagged }, article) => {
    for (const word of words) if (!tagged.includes(word)) untaggedIn.get(word)?.push(article)
  })
  const draw = (count: number): number => Math.floor(random() * count)
  const rate = (article: number, word: number, rating: number): void => {
    rated[article]!.words.push(word)
    rated[article]!.ratings.push(rating)
  }
  bags.forEach(({ tagged }, article) => {
    for (const word of tagged) {
      const [foreign, holders] = [draw(bags.length), untaggedIn.get(word)!]
      if (bags[foreign]!.words.includes(word)) continue
      rate(article, word, 2)
      rate(foreign, word, 0)
      if (holders.length > 0) rate(holders[draw(holders.length)]!, word, 1)
    }
  })
  return rated.filter(({ words }) => words.length > 0)
}
