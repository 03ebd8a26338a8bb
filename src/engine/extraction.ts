// Runs the methods that pick phrases out of the article without the generator.

import { decode } from '@msgpack/msgpack'
import { explainRelatedness } from '../extractors/explain.ts'
import type { Extractors } from '../extractors/file.ts'
import type { ExtractionInsight } from '../extractors/insight.ts'
import { termVectors, type WordVectors } from '../extractors/lexicon.ts'
import { PAPER_METHODS, type PaperMethod } from '../extractors/methods.ts'
import { readPassage, type Passage } from '../extractors/passage.ts'
import { rankPhrases, type RankedPhrase } from '../extractors/phrases.ts'
import { prominence } from '../extractors/prominence.ts'
import { titleRelatedness } from '../extractors/relatedness.ts'
import { textRank } from '../extractors/textrank.ts'
import { tfIdf } from '../extractors/tfidf.ts'
import type { GeneratorFile } from '../generator/file.ts'
import { restoreArray } from '../nn/weights.ts'
import type { Scored, Story } from '../ranking/candidate.ts'
import { rankChinese } from '../ranking/chinese/rank.ts'

export { loadExtractors } from '../extractors/file.ts'
export { untagged } from '../tagger/untagged.ts'

export interface ExtractionJob {
  language: string
  method: 'auto' | 'generator' | 'tfidf' | 'textrank' | PaperMethod
  /** At most this many phrases; by default ten. */
  top?: number
}

export interface Extraction {
  /** Best first, with scores from 0 to 1. */
  phrases: Scored[]
  explain: () => Promise<ExtractionInsight>
}

/** By statistics alone. Any method but `tfidf` and `textrank` gives the best that they can do. */
export function extract(
  story: Story,
  { language, method, top }: ExtractionJob,
  extractors?: Extractors,
): Scored[] {
  const passage = readPassage(story, language)
  const score = method === 'tfidf' ? tfIdf : method === 'textrank' ? textRank : prominence
  return toScored(story, passage, rankPhrases(passage, score(passage, extractors?.lexicon), top))
}

/** Any method, with a language's extractors. It needs an active backend, as does `explain`. */
export async function extractWith(
  extractors: Extractors,
  story: Story,
  job: ExtractionJob,
): Promise<Extraction> {
  const { language, method, top } = job
  const { lexicon, relatedness, ranker } = extractors
  if (method in PAPER_METHODS) {
    const passage = readPassage(story, language)
    const { scores, explain } = await PAPER_METHODS[method as PaperMethod](passage, extractors)
    return {
      phrases: toScored(story, passage, rankPhrases(passage, scores, top)),
      explain: async () => explain(),
    }
  }
  if (!ranker || method === 'tfidf' || method === 'textrank') {
    return { phrases: extract(story, job, extractors), explain: async () => ({}) }
  }
  const passage = readPassage(story, language)
  return {
    phrases: toScored(story, passage, await rankChinese(story, passage, lexicon, ranker, top)),
    async explain() {
      const title = await titleRelatedness(
        passage,
        termVectors(passage.terms, lexicon),
        relatedness,
      )
      return { title: explainRelatedness(passage, title) }
    },
  }
}

/** The embedding in a generator's file, which serves its language's extractors as word vectors. */
export function generatorVectors(bytes: Uint8Array): WordVectors {
  const { keys, weights } = decode(bytes) as GeneratorFile
  const [written, read] = [
    restoreArray(weights.writtenEmbedding),
    restoreArray(weights.readEmbedding),
  ]
  const values = new Float32Array(written.values.length + read.values.length)
  values.set(written.values)
  values.set(read.values, written.values.length)
  return { words: keys, width: written.shape[1]!, values }
}

function toScored({ tokens, find }: Story, { words }: Passage, phrases: RankedPhrase[]): Scored[] {
  return phrases.flatMap(({ identity, places: [first], score }): Scored[] => {
    const own = tokens.slice(words[first!.from]!.from, words[first!.to - 1]!.to)
    const ranges = find(identity)
    if (ranges.length === 0) return []
    return [{ identity, keys: own.map(({ key }) => key), ranges, sources: ['article'], score }]
  })
}
