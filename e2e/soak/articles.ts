// Endless varied articles: the samples' sentences in a seeded order, with words never seen before.

import fc from 'fast-check'
import { SAMPLES } from '../../src/app/samples/samples.ts'
import { PACK_LANGUAGES, type PackLanguage } from '../../src/engine/api.ts'

const LONG_SENTENCES = 100

function article(language: PackLanguage, minLength: number, maxLength: number) {
  const samples = SAMPLES.filter((sample) => sample.language === language)
  const sentences = samples.flatMap(({ article }) => article.body.split(/(?<=\.)\s+|(?<=。)\s*/))
  return fc
    .tuple(
      fc.constantFrom(...samples.map(({ article }) => article.title)),
      fc.stringMatching(/^[A-Z][a-z]{5,9}$/),
      fc.array(fc.constantFrom(...sentences), { minLength, maxLength }),
    )
    .map(([title, word, body]) => ({ title: `${word}: ${title}`, body: body.join(' ').trim() }))
}

/** Mostly short, but with one long article in each language. */
export function variedArticles(count: number, seed: number) {
  const short = fc.oneof(...PACK_LANGUAGES.map((language) => article(language, 1, 4)))
  const long = PACK_LANGUAGES.map((language) => article(language, LONG_SENTENCES, LONG_SENTENCES))
  return [
    ...fc.sample(short, { seed, numRuns: count - long.length, unbiased: true }),
    ...long.flatMap((each) => fc.sample(each, { seed, numRuns: 1 })),
  ]
}
