// The page that shows the whole story's attention. The other languages follow this shape.

export const attention = {
  heading: 'How the story and its headline meet',
  open: 'See the whole story',
  label: 'Map of attention between the headline and the story',
  directions: {
    toTitle: {
      name: 'Story → headline',
      text: 'Colour shows which words of the headline each part of the story speaks to. A faint column is a word that the story hardly takes up.',
      key: 'Strength of the link',
    },
    fromTitle: {
      name: 'Headline → story',
      text: 'Bars show which parts of the story the headline picks out. The model leans on these when it writes the tags.',
    },
  },
  zoom: 'Zoom',
  story: 'Whole story',
  levels: { passages: 'Passages', sentences: 'Sentences', words: 'Words', tokens: 'Tokens' },
  hints: {
    passages: 'Choose a passage to see its sentences.',
    sentences: 'Choose a sentence to see its words.',
    words: 'Choose a word to see the model’s own tokens.',
    tokens: 'Tokens are the pieces that the model reads.',
  },
  whole: (count: string) => (count === '1' ? '1 sentence' : `${count} sentences`),
  position: {
    passage: (number: string, total: string) => `Passage ${number} of ${total}`,
    sentence: (number: string, total: string) => `Sentence ${number} of ${total}`,
  },
  stop: '.',
  previous: 'Previous',
  next: 'Next',
  pooling: {
    passages:
      'A thin line is a sentence, coloured by its strongest word for that word of the headline. A bar is the sum over the passage’s tokens, and favours the opening by design. The sentence shown holds the passage’s most picked word.',
    sentences:
      'A cell is the sentence’s strongest word for that word of the headline, and a bar is the sum over its tokens. Punctuation and linking words are left out.',
    words:
      'A cell is summed over the tokens of the headline’s word and averaged over those of the story’s. A bar is the sum over the word’s tokens.',
    tokens:
      'Nothing is pooled: these are the model’s own numbers, and each row of cells adds up to 1.',
  },
  ownShare: (share: string) => `Of the bars’ 100%, ${share} falls on the headline itself.`,
  fromTitle: {
    passage: (numbers: string) => `The headline picks out sentences ${numbers}`,
    sentence: (number: string) => `The headline picks out sentence ${number}`,
  },
  noStory: 'There is no more text to set against it. Add the story at the desk.',
  caution:
    'Attention shows where the model looked, not that a headline or a tag is right: a strong cell may be only a like word, such as another figure.',
}
