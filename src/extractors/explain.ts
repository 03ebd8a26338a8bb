// Turns the methods' arrays into the plain data of insight.ts.

import type { Span } from '../text/article.ts'
import { spanOf, textOf, type Range } from '../text/phrases.ts'
import { best } from './best.ts'
import { shortlist } from './gksel.ts'
import type { ExtractionInsight, TitleRelatedness, WordGraph, WordNetwork } from './insight.ts'
import type { KselRanking } from './ksel.ts'
import { dot } from './lexicon.ts'
import type { Passage } from './passage.ts'
import { cooccurrences, WINDOW } from './textrank.ts'
import type { TitleRanking } from './title-rank.ts'

const GRAPH_WORDS = 60
const LIKEST = 2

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
  const edges = edgesAmong(shown, (a, b) => graph[a]!.has(b))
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

export function explainGksel(
  passage: Passage,
  scores: Float64Array,
  nominators: Record<'ksel' | 'tfidf', Float64Array>,
  vectors: readonly Float32Array[],
): ExtractionInsight {
  const shown = best(scores, GRAPH_WORDS)
  const lists = (['ksel', 'tfidf'] as const).map((name) => ({
    name,
    terms: shortlist(nominators[name]),
  }))
  const likestTo = (term: number): number[] => {
    const likeness = shown.map((other) =>
      other === term ? 0 : dot(vectors[term]!, vectors[other]!),
    )
    return best(likeness, LIKEST).map((place) => shown[place]!)
  }
  const likest = new Map(shown.map((term) => [term, likestTo(term)]))
  const words = shown.map((term) => ({
    text: spell(passage, term),
    score: scores[term]!,
    lists: lists.filter(({ terms }) => terms.includes(term)).map(({ name }) => name),
  }))
  const edges = edgesAmong(
    shown,
    (a, b) => likest.get(a)!.includes(b) || likest.get(b)!.includes(a),
  )
  return { likeness: { words, edges } }
}

export function explainTfIdf(passage: Passage, scores: Float64Array): ExtractionInsight {
  const frequencies = best(scores, GRAPH_WORDS).map((term) => {
    const [score, count] = [scores[term]!, passage.terms[term]!.places.length]
    return { text: spell(passage, term), score, count, rarity: score / count }
  })
  return { frequencies }
}

export function explainTextRank(passage: Passage, scores: Float64Array): ExtractionInsight {
  const graph = cooccurrences(passage, WINDOW)
  const shown = best(scores, GRAPH_WORDS)
  const words = shown.map((term) => ({
    text: spell(passage, term),
    score: scores[term]!,
    neighbours: graph[term]!.size,
  }))
  return { neighbours: { words, edges: edgesAmong(shown, (a, b) => graph[a]!.has(b)) } }
}

function edgesAmong(
  terms: number[],
  areJoined: (a: number, b: number) => boolean,
): WordNetwork['edges'] {
  const edges: WordNetwork['edges'] = []
  terms.forEach((term, i) => {
    for (let j = 0; j < i; j++) if (areJoined(term, terms[j]!)) edges.push([j, i])
  })
  return edges
}

/** By its last occurrence, because a title may capitalise anything. */
function spell({ article, tokens, words, terms }: Passage, term: number): string {
  return textOf(article, spanOf(tokens, words[terms[term]!.places.at(-1)!]!))
}

function spanOfWords({ tokens, words }: Passage, { from, to }: Range): Span {
  return spanOf(tokens, { from: words[from]!.from, to: words[to - 1]!.to })
}
