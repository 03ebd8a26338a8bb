// Capitals are the best sign of a name, and a sentence in Title Case, ALL CAPS or lower case has lost
// them. They are guessed back from the rest of the article, and failing that from the lexicon.

import { addTo } from '../text/tally.ts'
import type { Shape } from '../text/tokens.ts'
import { hashRuns } from './hash.ts'
import type { TaggedToken } from './labels.ts'
import { CAPITALS } from './lexicon.ts'
import type { Sentence } from './sentence.ts'

/** For each token and pair: its uses in the article with capitals, less those without. */
type Usage = Map<number, number>

const OPENERS = new Set(`"':`)

export function restoreCase(sentences: readonly Sentence[]): Sentence[] {
  const blankets = sentences.map(blanketShape)
  if (!blankets.some(Boolean)) return [...sentences]
  const usage = usageOf(sentences.filter((_, i) => !blankets[i]))
  return sentences.map((sentence, i) => {
    const blanket = blankets[i]
    return blanket ? recase(sentence, blanket, usage) : sentence
  })
}

/**
 * Mends the tokens of `sentences` in place, once they are tagged. An everyday word that opens a
 * sentence or a quotation counts as lower case, and WHO in a headline in capitals may be who.
 */
export function withTrueCase(tokens: TaggedToken[], sentences: readonly Sentence[]): TaggedToken[] {
  const opens = (i: number): boolean =>
    i === 0 || tokens[i - 1]!.sentence !== tokens[i]!.sentence || OPENERS.has(tokens[i - 1]!.key)
  const usage = new Map<string, number>()
  const acronyms = new Set<string>()
  tokens.forEach(({ key, shape, sentence }, i) => {
    if (sentences[sentence]!.recased) return
    if (shape === 'upper' || key !== key.toLowerCase()) acronyms.add(key)
    if (!opens(i)) addTo(usage, key, isCapital(shape) ? 1 : -1)
  })
  let first = 0
  tokens.forEach((token, i) => {
    const { key, text, entity, sentence } = token
    if (sentence !== tokens[first]!.sentence) first = i
    if (sentences[sentence]!.recased) {
      if (acronyms.has(key)) token.shape = 'upper'
      if (token.shape !== 'upper' && !text.includes('.')) token.key = key.toLowerCase()
    }
    if (token.shape !== 'capitalised' || !opens(i) || isNickname(tokens, i)) return
    const next = tokens[i + 1]
    const opensName =
      next?.sentence === sentence && (next.key === '&' || (isCapital(next.shape) && entity !== 'O'))
    const capitals = sentences[sentence]!.ofToken('capitals')[i - first]!
    const isEveryday = capitals > 0 && capitals < CAPITALS.mostly
    const leaning = usage.get(key) || (isEveryday ? -1 : 1)
    if ((leaning < 0 && !opensName) || text === text.toLowerCase()) token.shape = 'lower'
  })
  return tokens
}

/** A word or two in quotation marks, straight after a name: Dwayne "The Rock" Johnson. */
function isNickname(tokens: readonly TaggedToken[], at: number): boolean {
  const isQuote = (i: number): boolean => tokens[i]?.key === '"'
  return (
    isQuote(at - 1) &&
    tokens[at - 2]?.shape === 'capitalised' &&
    (isQuote(at + 1) || isQuote(at + 2))
  )
}

export function isCapital(shape: Shape): boolean {
  return shape === 'capitalised' || shape === 'upper' || shape === 'mixed'
}

/** The shape that a sentence gives to its words regardless of what they are, if it does. */
function blanketShape({ tokens, shapes, ofToken }: Sentence): Shape | undefined {
  const count = (wanted: Shape): number => shapes.filter((shape) => shape === wanted).length
  const [lower, capitalised, upper] = [count('lower'), count('capitalised'), count('upper')]
  if (capitalised + upper === 0) return lower > 0 ? 'lower' : undefined
  if (lower === 0 && upper > Math.max(capitalised, 1)) return 'upper'
  if (capitalised <= lower) return undefined
  // Title Case spares only short words. A list of names is mostly capitals too, so the capitals
  // that count are those on words that seldom have one.
  if (tokens.some(({ shape, key }) => shape === 'lower' && key.length > 4)) return undefined
  const raised = ofToken('capitals').filter(
    (rate, i) => i > 0 && shapes[i] === 'capitalised' && rate > 0 && rate < CAPITALS.mostly,
  )
  return raised.length >= Math.max(lower, 2) ? 'capitalised' : undefined
}

function usageOf(sentences: readonly Sentence[]): Usage {
  const usage: Usage = new Map()
  function vote(hash: number, capital: boolean): void {
    addTo(usage, hash, capital ? 1 : -1)
  }
  for (const { hashes, shapes } of sentences) {
    const pairs = hashRuns(hashes, 2)
    for (let i = 0; i < hashes.length; i++) {
      const capital = isCapital(shapes[i]!)
      if (i > 0) vote(hashes[i]!, capital)
      if (i + 1 === hashes.length) break
      const both = capital && isCapital(shapes[i + 1]!)
      if (i > 0 || isCapital(shapes[1]!)) vote(pairs[i]!, both)
    }
  }
  return usage
}

function recase(sentence: Sentence, blanket: Shape, usage: Usage): Sentence {
  const { hashes, ofToken, ofPair } = sentence
  const capitals = ofToken('capitals')
  const alone = leanings(usage, hashes, capitals)
  const paired = leanings(usage, hashRuns(hashes, 2), ofPair('capitals'))

  const shapes = sentence.shapes.map((shape, i): Shape => {
    // One capital letter counts as capitalised, not as upper.
    if (shape !== blanket && !(blanket === 'upper' && shape === 'capitalised')) return shape
    if (capitals[i] === CAPITALS.acronym) return 'upper'
    const inName = paired[i]! > 0 || (paired[i - 1] ?? 0) > 0
    return i === 0 || inName || alone[i]! >= 0 ? 'capitalised' : 'lower'
  })
  return { ...sentence, shapes, recased: true }
}

/** Above 0 for capitals, below 0 for none, 0 if unknown. */
function leanings(usage: Usage, runs: readonly number[], rates: readonly number[]): number[] {
  return rates.map((rate, i) => usage.get(runs[i]!) || (rate >= CAPITALS.mostly ? 1 : -rate))
}
