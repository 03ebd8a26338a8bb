// The lenses, methods and headlines that an editor chooses among. The other languages follow this shape.

export const choosing = {
  lenses: {
    label: 'Show on the text',
    names: {
      tags: 'Tags',
      titleToContext: 'Headline’s focus',
      contextToTitle: 'Word by word',
      words: 'Grammar',
    },
    titleToContext: 'The words that the headline picks out (title-to-context attention).',
    contextToTitle: 'The words that attend to this one (context-to-title attention).',
    titleWord: 'Word of the headline',
    step: (step: number, phrase: string) =>
      `Where the model looked at step ${step} of writing “${phrase}”.`,
  },
  headlines: {
    heading: 'Try another headline',
    intro:
      'The headline guides the model’s reading. Change it, and see what moves in the tags and in the attention.',
    current: 'Current headline',
    other: 'Other headline',
    untitled: '(no title)',
    placeholder: 'Write another headline',
    use: 'Use this headline',
    currentTags: 'Tags with the current headline',
    otherTags: 'Tags with the other headline',
    gained: 'new',
    lost: 'dropped',
    stripsLabel: 'Attention along the text under each headline',
    stripsCaption: 'What each headline picks out, from the first word below it to the last.',
    moversLabel: 'The words whose attention moves most',
    empty: 'Write a second headline, and its tags appear here.',
    moversCaption: 'The words that move most, summed over their occurrences.',
  },
  methods: {
    heading: 'Methods side by side',
    intro:
      'Every method on the same article. Paste the tags that were really published to score each list.',
    published: 'Published tags',
    publishedHint: 'Separated by commas, semicolons or lines',
    readAs: 'Published tags, as read',
    hit: '✓ hit',
    precision: 'Precision',
    recall: 'Recall',
    f1: 'F1',
    list: {
      auto: { name: 'Keylens', about: 'The best method available, as used at the desk.' },
      generator: { name: 'Generator', about: 'The title-guided network alone.' },
      'title-rank': {
        name: 'Title rank',
        about: 'TextRank that also weighs topics and the headline.',
      },
      ksel: {
        name: 'KSeL',
        about: 'For dialogue: words like the sentences that keep to the topic.',
      },
      gksel: { name: 'GKSeL', about: 'For dialogue: KSeL and TF-IDF, joined in one graph.' },
      tfidf: { name: 'TF-IDF', about: 'Phrases that are frequent here and rare elsewhere.' },
      textrank: { name: 'TextRank', about: 'Words at the centre of a graph of neighbours.' },
    },
  },
  relatedness: {
    lens: 'How related each word is to the headline.',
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
