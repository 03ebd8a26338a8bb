// The runs of words that may be listed as phrases.

import type { Range } from '../text/phrases.ts'
import { NO_TERM, type Passage, type Word } from './passage.ts'

export interface Phrase {
  identity: string
  /** Where it stands in `words`. */
  places: Range[]
}

const MOST_WORDS = 4
const PROPER_SHAPES = new Set(['capitalised', 'upper', 'mixed'])

/** Single terms, names, and runs of content words that recur or make up a whole noun phrase. */
export function findCandidates(passage: Passage): Phrase[] {
  const { words } = passage
  const joins = words.map((_, place) => continuesName(passage, place))
  const isContent = words.map(({ wordClass }) => wordClass !== undefined && wordClass !== 'adverb')
  const runs = collectRuns(
    passage,
    isContent.map((content, place) => content || joins[place]!),
    MOST_WORDS,
    ({ from, to }) =>
      isContent[from]! &&
      !joins[from] &&
      !joins[to] &&
      (to - from > 1 || words[from]!.term !== NO_TERM),
  )
  return runs.filter(({ places }) => {
    const run = places[0]!
    return (
      places.length > 1 ||
      !joins.slice(run.from + 1, run.to).includes(false) ||
      isNounPhrase(words, run)
    )
  })
}

/** Groups the runs of `usable` words that `fits` accepts. A speaker's name is never among them. */
function collectRuns(
  { words, sentences, speakerNames }: Passage,
  usable: readonly boolean[],
  mostWords: number,
  fits: (run: Range) => boolean,
): Phrase[] {
  const found = new Map<string, Phrase>()
  for (const sentence of sentences) {
    for (let from = sentence.from; from < sentence.to; from++) {
      const last = Math.min(from + mostWords, sentence.to)
      let identity = ''
      for (let to = from + 1; to <= last && usable[to - 1]; to++) {
        identity += words[to - 1]!.identity
        const run = { from, to }
        if (!fits(run)) continue
        const phrase = found.get(identity)
        if (phrase) phrase.places.push(run)
        else found.set(identity, { identity, places: [run] })
      }
    }
  }
  for (const name of speakerNames) found.delete(name)
  return [...found.values()]
}

/** Whether these words are nouns and adjectives, and those on either side are not. */
function isNounPhrase(words: readonly Word[], { from, to }: Range): boolean {
  const { sentence } = words[from]!
  for (let place = from; place < to; place++) if (!isNominal(words[place], sentence)) return false
  return !isNominal(words[from - 1], sentence) && !isNominal(words[to], sentence)
}

function isNominal(word: Word | undefined, sentence: number): boolean {
  const wordClass = word?.sentence === sentence ? word.wordClass : undefined
  return wordClass === 'noun' || wordClass === 'adjective' || wordClass === 'unknown'
}

/** Whether a word is of the same name as the one before: New York, Bank of England, iPhone 15. */
function continuesName({ words, tokens, sentences, joins }: Passage, place: number): boolean {
  const word = words[place]!
  const { from: opening } = sentences[word.sentence]!
  if (place === opening) return false
  if (joins[word.from]) return true
  const { entity, shape, pos, field } = tokens[word.from]!
  if (entity[0] === 'I') return shape !== 'symbol'
  const before = tokens[word.from - 1]!
  if (!PROPER_SHAPES.has(before.shape) || !words[place - 1]!.wordClass) return false
  if (shape === 'number') {
    const showsCase = before.shape === 'mixed' || (field !== 'title' && place - 1 > opening)
    return showsCase && /^\d{1,4}$/.test(word.identity)
  }
  return pos === '' && field !== 'title' && shape === 'capitalised' && word.wordClass !== undefined
}
