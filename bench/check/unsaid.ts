// Counts how often real stories lack each word of their headlines.

import { join } from 'node:path'
import type { UnsaidWords } from '../../src/check/unsaid.ts'
import type { Reader } from '../../src/languages/language.ts'
import { wordsOf } from '../../src/tagger/labels.ts'
import { identityOfKeys } from '../../src/text/phrases.ts'
import { addTo } from '../../src/text/tally.ts'
import { readCorpus } from '../../src/training/corpus.ts'

export const CORPORA = {
  vi: ['recent', 'untagged'],
  en: ['recent', 'train'],
  zh: ['recent', 'untagged'],
}
/** Each word gets the nearest. */
const RATES = [0.02, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.65, 0.8]
const FEWEST_HEADLINES = 4
/** Each word starts with one headline at this rate. */
const PRIOR = 0.2

/** Reads up to `count` articles of each corpus. Tagging only their headlines keeps it quick. */
export async function countUnsaid(
  reader: Reader,
  folder: string,
  corpora: readonly string[],
  count: number,
): Promise<UnsaidWords> {
  const { stem } = reader.language
  const [headlines, unsaid] = [new Map<string, number>(), new Map<string, number>()]
  for (const corpus of corpora) {
    let read = 0
    for await (const { title, lead = '', body } of readCorpus(join(folder, `${corpus}.jsonl.gz`))) {
      if (!title || !body) continue
      if (read++ === count) break
      const text = `${lead} ${body}`.toLowerCase()
      for (const word of wordsOf(reader.tag({ title }))) {
        if (['symbol', 'number'].includes(word[0]!.shape)) continue
        const keys = word.map(({ key }) => key)
        const identity = identityOfKeys(keys, stem)
        const typed = title.slice(word[0]!.start, word.at(-1)!.end).toLowerCase()
        addTo(headlines, identity)
        addTo(unsaid, identity, Number(!text.includes(typed) && !text.includes(stem(typed))))
      }
    }
  }

  function rateOf(identity: string): number {
    const rate = (unsaid.get(identity)! + PRIOR) / (headlines.get(identity)! + 1)
    return RATES.toSorted((a, b) => Math.abs(a - rate) - Math.abs(b - rate))[0]!
  }
  const common = [...headlines.keys()].filter((word) => headlines.get(word)! >= FEWEST_HEADLINES)
  const rates = common.sort().map(rateOf)
  return Object.fromEntries(
    RATES.map((rate) => [rate, common.filter((_, i) => rates[i] === rate).join(' ')]),
  )
}
