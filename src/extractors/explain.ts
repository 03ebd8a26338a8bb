// Turns the methods' arrays into the plain data of insight.ts.

import type { Span } from '../text/article.ts'
import { spanOf, textOf, type Range } from '../text/phrases.ts'
import { best } from './best.ts'
import type { ExtractionInsight, TitleRelatedness, WordGraph } from './insight.ts'
import type { KselRanking } from './ksel.ts'
import type { Passage } from './passage.ts'
import type { TitleRanking } from './title-rank.ts'

const GRAPH_WORDS = 60

export function explainRelatedness(passage: Passage, relatedness: Float64Array): TitleRelatedness {
  return {
    standIn: passage.tokens[0]?.field !== 'title',
    words: passage.terms.map(({ places }, term) => ({
      text: spell(passage, term),
      spans: places.map((place) => spanOf(passage.tokens, passage.words[place]!)),
      relatedness: relatedness[term]!,
    })),
  }
}

export function explainGraph(
  passage: Passage,
  { scores, graph, contributions }: TitleRanking,
  topic: Float64Array,
  title: Float64Array,
): WordGraph {
  const shown = best(scores, GRAPH_WORDS)
  const edges: WordGraph['edges'] = []
  shown.forEach((term, i) => {
    for (let j = 0; j < i; j++) if (graph[term]!.has(shown[j]!)) edges.push([j, i])
  })
  const words = shown.map((term) => ({
    text: spell(passage, term),
    score: scores[term]!,
    contributions: {
      cooccurrence: contributions.cooccurrence[term]!,
      topic: contributions.topic[term]!,
      title: contributions.title[term]!,
    },
    topicDifference: topic[term]!,
    relatedness: title[term]!,
  }))
  return { words, edges }
}

export function explainKsel(
  passage: Passage,
  { scores, clusters, sentenceWeights }: KselRanking,
): ExtractionInsight {
  const candidates = [...clusters.values()].flat().length
  return {
    clusters: Array.from(clusters, ([centre, members]) => ({
      centre: spell(passage, centre),
      weight: members.length / candidates,
      words: members
        .map((term) => ({ text: spell(passage, term), score: scores[term]! }))
        .sort((a, b) => b.score - a.score),
    })).sort((a, b) => b.weight - a.weight),
    sentences: passage.sentences.map((sentence, i) => ({
      span: spanOfWords(passage, sentence),
      ...(sentence.speaker && { speaker: sentence.speaker }),
      weight: sentenceWeights[i]!,
    })),
  }
}

/** By its last occurrence, because a title may capitalise anything. */
function spell({ article, tokens, words, terms }: Passage, term: number): string {
  return textOf(article, spanOf(tokens, words[terms[term]!.places.at(-1)!]!))
}

function spanOfWords({ tokens, words }: Passage, { from, to }: Range): Span {
  return spanOf(tokens, { from: words[from]!.from, to: words[to - 1]!.to })
}
