// The views of the extractors and of the summariser. The other languages follow this shape.

export const extracting = {
  views: { label: 'What to explain', method: 'Why these tags', headline: 'Suggested headline' },
  relatedness: {
    intro:
      'A network reads the headline and rates how related each word of the text is to it. These words come nearest.',
    label: 'Relatedness to the headline, in place of attention',
    caption: 'Point at a word to find it in the text.',
    lens: 'How related each word is to the headline.',
  },
  graph: {
    heading: 'Word graph',
    intro:
      'A word scores by being near other strong words, by how its topics differ from the text’s, and by its relatedness to the headline.',
    label: 'Graph of the best words, joined where they stand near each other',
    caption: 'Lines join neighbours. A larger dot is a higher score.',
    parts: ['Neighbours', 'Topic', 'Headline'],
    partsLabel: 'The three contributions to each word’s score',
    partsCaption: 'The rest of a score is an even share for every word.',
  },
  clusters: {
    heading: 'Clusters and sentences',
    intro:
      'A word scores by its part of speech, the size of its cluster, and its likeness to the sentences that keep to the topic.',
    clusters: 'Clusters of like words',
    clustersCaption: 'The centre is bold. The figure is the cluster’s share of the words.',
    sentences: 'Sentence weights',
    heaviest: (shown: number, total: string) => `The ${shown} heaviest of ${total} sentences.`,
  },
  headline: {
    heading: 'Suggested headline',
    writing: 'Writing a headline…',
    none: 'No headline could be written from this text.',
    withheld: (clause: string) =>
      `No headline is offered, since one could mislead without “${clause}”.`,
    use: 'Use as the title',
    how: 'How it was written',
    intro:
      'Written from the opening of the text. Each word is copied from it or generated from the model’s vocabulary. Check it against the story.',
    words: 'Words of the suggested headline',
    senses: 'Words with several senses',
    sensesIntro: 'The sense that the model read comes first, defined by HowNet’s sememes.',
    allSenses: (count: number) => `Show all ${count}`,
  },
}
