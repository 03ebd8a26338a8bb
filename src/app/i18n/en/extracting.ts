// The views of the extractors and of the summariser. The other languages follow this shape.

export const extracting = {
  views: { label: 'What to explain', method: 'Why these tags', headline: 'Suggested headline' },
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
  frequencies: {
    heading: 'Frequent and rare',
    intro:
      'A word scores by how often it occurs here, times how rare it is in other articles. A phrase scores by its words.',
    estimated:
      'There are no other articles in this language to count, so a longer word is taken to be rarer.',
    label: 'Each word’s count times its rarity',
    caption: 'The bar is the score. The figures are occurrences × rarity.',
  },
  neighbours: {
    heading: 'Words and neighbours',
    intro:
      'A word scores by standing near many words that score well themselves. Its meaning and the headline count for nothing.',
    label: 'Each word’s score and its number of neighbours',
    caption: 'The bar is the score. The figure counts the different words that stand near it.',
  },
  likeness: {
    heading: 'Two lists, one graph',
    intro:
      'KSeL names its ten best words by meaning, and TF-IDF its ten by frequency. Words then pass their scores to those that are like them, the frequent ones first.',
    graphLabel: 'Graph of the named words, joined where they are alike',
    graphCaption: 'Each word is joined to the two most like it. A larger dot is a higher score.',
    label: 'Each word’s score, and which list named it',
    caption: 'The bar is the score, and its colour tells which list named the word.',
    both: 'Both',
  },
}
