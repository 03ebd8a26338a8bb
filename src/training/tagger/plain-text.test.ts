import { expect, it } from 'vitest'
import { hashPhrase } from '../../tagger/hash.ts'
import { CAPITALS, lookUp } from '../../tagger/lexicon.ts'
import { tokenize } from '../../text/tokens.ts'
import { seeded } from '../random.ts'
import { parseSentence } from './conll.ts'
import { gazetteerEntries } from './gazetteer.ts'
import { buildLexicon } from './lexicon.ts'
import { readPlainText, usageEntries } from './plain-text.ts'

const PLACES = ['Paris', 'Rome', 'Lima', 'Oslo', 'Cape Town']
const FIRMS = ['Sony', 'Nokia', 'Fiat', 'IBM', 'Rio Tinto']
const articles = [
  ...PLACES.map((place) => ({ body: `Visitors fly to ${place} every day of the week.` })),
  ...FIRMS.map((firm) => ({ body: `People buy shares in ${firm} and sell them again.` })),
]
const reading = await readPlainText({ lexicon: buildLexicon([]) }, Array(20).fill(articles).flat())

function factOf(entries, fact, phrases) {
  return lookUp(
    buildLexicon([...entries]),
    phrases.map((phrase) => hashPhrase(tokenize(phrase))),
  )(fact)
}

it('learns capitals from the middle of sentences only', () => {
  const found = factOf(usageEntries(reading, false), 'capitals', [
    'shares',
    'cape town',
    'ibm',
    'people',
  ])
  expect(found).toEqual([CAPITALS.never, CAPITALS.always, CAPITALS.acronym, 0])
})

it('sorts an unlabelled name with the labelled names that share its contexts', () => {
  const labelled = PLACES.slice(0, 3).map((place) => ({
    ...parseSentence(['to\tIN\tO', `${place}\tNNP\tB-LOC`], { compounds: false }),
    marksMisc: true,
  }))
  const entries = gazetteerEntries(
    reading.mentions,
    labelled,
    { PER: [], LOC: [], ORG: FIRMS.slice(0, 3) },
    seeded(1),
  )
  const [paris, capeTown, sony, rioTinto] = factOf(entries, 'nameKind', [
    'Paris',
    'Cape Town',
    'Sony',
    'Rio Tinto',
  ])
  expect([capeTown, rioTinto]).toEqual([paris, sony])
  expect(paris).not.toBe(sony)
})
