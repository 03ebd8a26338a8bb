// Tests whether the attention that the page shows means anything, on one article at a time.
// Every figure leaves out the title's own tokens, which would flatter it.

import type { Article, Engine, Inspection, TaggedToken } from '../../src/engine/index.ts'
import type { TaggedArticle } from '../../src/text/article.ts'
import { tokenKey } from '../../src/text/fold.ts'
import { phraseFinder, phraseIdentity } from '../../src/text/phrases.ts'
import { shuffled, type Random } from '../../src/training/random.ts'

const REMOVED = 10
const OPTIONS = { method: 'generator', top: 5 } as const

/** Each is from 0 to 1, or undefined where the article cannot tell. */
export type Findings = Record<string, number | undefined>

export async function testAttention(
  engine: Engine,
  article: TaggedArticle,
  wrongTitle: string,
  random: Random,
): Promise<Findings> {
  const seen = await engine.inspect(article, OPTIONS)
  const misled = await engine.inspect({ ...article, title: wrongTitle }, OPTIONS)
  const text = seen.tokens.filter(({ field }) => field !== 'title')
  const title = seen.tokens.slice(0, seen.attention!.titleLength)
  const [weights, misledWeights] = [onText(seen), onText(misled)]

  // The models key traditional Chinese as simplified, but the tags are as typed.
  const find = phraseFinder(text.map((token) => ({ ...token, key: tokenKey(token.text) })))
  const tagged = new Set(
    article.keyphrases
      .flatMap((tag) => find(phraseIdentity(tag)))
      .flatMap(({ from, to }) => Array.from({ length: to - from }, (_, i) => from + i)),
  )
  const onTags = (masses: number[]): number | undefined =>
    tagged.size > 0 && sum(masses) > 0
      ? sum(masses.filter((_, i) => tagged.has(i))) / sum(masses)
      : undefined
  const echoes = text.map(
    ({ key, shape }) => shape !== 'symbol' && title.some((token) => token.key === key),
  )

  const words = [...text.keys()].filter((i) => text[i]!.shape !== 'symbol')
  async function changeWithout(places: number[]): Promise<number> {
    const after = await engine.analyze(
      blanked(
        article,
        places.slice(0, REMOVED).map((i) => text[i]!),
      ),
      OPTIONS,
    )
    const [before, kept] = [seen, after].map(({ keyphrases }) =>
      keyphrases.slice(0, 5).map((phrase) => phraseIdentity(phrase.text)),
    )
    return before!.filter((phrase) => !kept!.includes(phrase)).length / 5
  }

  const rows = [...text.keys()]
    .filter((i) => echoes[i])
    .map((i) => {
      const row = seen.attention!.contextToTitle.subarray(
        (seen.tokens.length - text.length + i) * title.length,
      )
      const same = [...title.keys()].filter((j) => title[j]!.key === text[i]!.key)
      return { actual: sum(same.map((j) => row[j]!)), chance: same.length / title.length }
    })
  const meanOf = (kind: 'actual' | 'chance'): number | undefined =>
    rows.length > 0 ? sum(rows.map((row) => row[kind])) / rows.length : undefined

  return {
    'Weight on tags: title-to-context attention': onTags(weights),
    'Weight on tags: spread over words shared with the title': onTags(echoes.map(Number)),
    'Weight on tags: spread evenly': onTags(text.map(() => 1)),
    'Weight on tags: attention under a wrong title': onTags(misledWeights),
    'Weight moved by a wrong title':
      sum(weights.map((weight, i) => Math.abs(weight - misledWeights[i]!))) / 2,
    'Top five changed without the ten most attended tokens': await changeWithout(
      words.toSorted((a, b) => weights[b]! - weights[a]!),
    ),
    'Top five changed without ten random tokens': await changeWithout(shuffled(words, random)),
    'Context-to-title weight on the same token': meanOf('actual'),
    'Context-to-title weight on the same token, by chance': meanOf('chance'),
  }
}

/** Title-to-context attention over the lead and the body, summing to 1. */
function onText({ tokens, attention }: Inspection): number[] {
  const weights = Array.from(attention!.titleToContext).filter(
    (_, i) => tokens[i]!.field !== 'title',
  )
  const total = sum(weights)
  return weights.map((weight) => weight / total)
}

function blanked(article: Article, tokens: TaggedToken[]): Article {
  const result = { ...article }
  for (const { field, start, end } of tokens) {
    result[field] =
      result[field]!.slice(0, start) + ' '.repeat(end - start) + result[field]!.slice(end)
  }
  return result
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0)
}
