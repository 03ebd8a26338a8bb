// Entity examples from unlabelled news. The labelled text is old or is not news, and holds few firms,
// clubs or foreign places; here the names that the gazetteer is sure of stand in today's sentences.

import { isCapital } from '../../tagger/casing.ts'
import { bestLabels } from '../../tagger/chain.ts'
import { entityFeatures, posFeatures, readWords } from '../../tagger/features.ts'
import { hashRun } from '../../tagger/hash.ts'
import { ENTITY_TAGS } from '../../tagger/labels.ts'
import { lookUp } from '../../tagger/lexicon.ts'
import { readSentence } from '../../tagger/sentence.ts'
import { findWords, type Tagger } from '../../tagger/tagger.ts'
import type { Token } from '../../text/tokens.ts'
import type { Example } from './crf.ts'
import { capitalisedRuns, sureKind } from './gazetteer.ts'

const MOST_PER_NAME = 4
const MOST_PER_KIND = 1000
/** A name this soon after another capital may be the end of an organisation's name. */
const CLEARANCE = 4
const ANY_LABEL = [...ENTITY_TAGS.keys()]

/** Only those names and the word after each are labelled: every other word may be anything. */
export function newsExamples(
  tagger: Omit<Tagger, 'entities'>,
  news: readonly Token[][],
): Example[] {
  const uses = new Map<number | string, number>()
  const examples: Example[] = []
  for (const tokens of news) {
    const sentence = readSentence(tagger.lexicon, tokens)
    const names = capitalisedRuns(tokens).flatMap(({ from, to }) => {
      if (sentence.shapes.slice(Math.max(from - CLEARANCE, 0), from).some(isCapital)) return []
      const hash = hashRun(sentence.hashes, from, to)
      const kind = sureKind(lookUp(tagger.lexicon, [hash])('nameKind')[0]!)
      const [ofName, ofKind] = [uses.get(hash) ?? 0, uses.get(kind) ?? 0]
      if (!kind || ofName >= MOST_PER_NAME || ofKind >= MOST_PER_KIND) return []
      uses.set(hash, ofName + 1).set(kind, ofKind + 1)
      const labels = ANY_LABEL.filter((label) => ENTITY_TAGS[label]!.endsWith(kind))
      return [
        { from, to, labels },
        { from: to, to: to + 1, labels: [ENTITY_TAGS.indexOf('O')] },
      ]
    })
    if (names.length === 0) continue
    const starts = findWords(tagger, sentence)
    const words = readWords(tagger.lexicon, sentence, starts)
    examples.push({
      features: entityFeatures(words, bestLabels(tagger.pos, posFeatures(words))),
      allowed: starts.map(
        (start) => names.find(({ from, to }) => from <= start && start < to)?.labels ?? ANY_LABEL,
      ),
    })
  }
  return examples
}
