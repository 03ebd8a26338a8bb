// KSeL (Hu, Huang, Liu, Li and Feng): a dialogue's keywords, by meaning. A word counts for its part
// of speech, the size of its cluster, and its likeness to the sentences that keep to the topic.

import type { WordClass } from '../languages/language.ts'
import { best } from './best.ts'
import { clusterCentres } from './density-peaks.ts'
import { addScaled, dot, type Lexicon } from './lexicon.ts'
import { NO_TERM, type Passage } from './passage.ts'
import { tfIdf } from './tfidf.ts'
import { inferTopics } from './topics.ts'

export interface KselRanking {
  scores: Float64Array
  /** From the term at a cluster's centre to all of its terms. */
  clusters: Map<number, number[]>
  sentenceWeights: number[]
}

const CLASS_WEIGHTS: Record<WordClass, number> = {
  noun: 0.8,
  unknown: 0.8,
  adjective: 0.5,
  verb: 0.3,
  adverb: 0.3,
}
const TOPIC_WORDS = 10
/** The best terms by TF-IDF. Among more, vague words win, and clustering takes quadratic time. */
const MOST_CANDIDATES = 30

/** A mean of cosines is one dot product with the mean vector, which keeps this linear in the text. */
export function ksel(
  passage: Passage,
  vectors: readonly Float32Array[],
  lexicon: Lexicon,
): KselRanking {
  const { terms, words, sentences } = passage
  const topic = topicVector(passage, vectors, lexicon)
  const onTopic = vectors.map((vector) => dot(vector, topic))
  const pull = new Float64Array(terms.length)
  const sentenceWeights = sentences.map(({ from, to }) => {
    const held = words
      .slice(from, to)
      .map(({ term }) => term)
      .filter((term) => term !== NO_TERM)
    const weight = Math.max(
      0,
      held.reduce((sum, term) => sum + onTopic[term]! / held.length, 0),
    )
    for (const term of held) pull[term]! += weight / held.length
    return weight
  })
  const whole = new Float32Array(lexicon.width)
  vectors.forEach((vector, term) => addScaled(whole, vector, pull[term]!))

  const candidates = best(tfIdf(passage, lexicon), MOST_CANDIDATES)
  const clusters = new Map<number, number[]>()
  clusterCentres(candidates.map((term) => vectors[term]!)).forEach((place, i) => {
    const centre = candidates[place]!
    clusters.set(centre, [...(clusters.get(centre) ?? []), candidates[i]!])
  })
  const likeness = vectors.map((vector) => Math.max(0, dot(vector, whole)))
  // Scaled to 0..1 like a cluster's share, which would otherwise drown it.
  const most = Math.max(1e-9, ...candidates.map((term) => likeness[term]!))
  const scores = new Float64Array(terms.length)
  for (const members of clusters.values()) {
    for (const term of members) {
      scores[term] =
        CLASS_WEIGHTS[terms[term]!.wordClass] *
        (members.length / candidates.length + likeness[term]! / most)
    }
  }
  return { scores, clusters, sentenceWeights }
}

/** The mean vector of the terms that the text's main topic accounts for most. */
function topicVector(
  passage: Passage,
  vectors: readonly Float32Array[],
  lexicon: Lexicon,
): Float32Array {
  const { mixture, ofTerm } = inferTopics(passage.terms, lexicon)
  const main = best(mixture, 1)[0]!
  const weights = tfIdf(passage, lexicon).map(
    (weight, term) => weight * (ofTerm[term] ?? mixture)[main]!,
  )
  const topicWords = best(weights, TOPIC_WORDS)
  const mean = new Float32Array(lexicon.width)
  for (const term of topicWords) addScaled(mean, vectors[term]!, 1 / topicWords.length)
  return mean
}
