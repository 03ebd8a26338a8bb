// The newsroom's profile. The other languages follow this shape.

export const profile = {
  known: 'house tag',
  new: 'new',
  unlisted: 'Not in the vocabulary, so it is left out',
  search: (count: string) => `Search all ${count}`,
  notSaved:
    'Changes to the newsroom profile are not being saved: this browser’s storage is blocked or full. Export the profile before you close the tab.',
  notOpened: 'The saved newsroom profile could not be opened, so it is not in use.',
  notices: {
    'empty-vocabulary':
      'The profile asks for tags from its vocabulary only, but the vocabulary is empty. Every tag is offered until you list some.',
    'none-listed':
      'The profile offers only tags from its vocabulary, and this story has none of them.',
    'other-pack':
      'The profile was fitted to another version of the model. Its tags and rules still apply; learn from its archive again for the best ranking.',
  },
  archive: {
    heading: 'Teach it your tags',
    intro:
      'Drop articles that you have already tagged. Keylens learns your tags, how you spell them and when you give them, on this device.',
    choose: 'Drop an archive here, or choose it',
    chooseAnother: 'Add another archive',
    hint: 'A table needs columns such as “title”, “content” and “tags”. A few hundred recent articles are a good start.',
    stages: {
      opening: 'Opening the files',
      reading: 'Step 1 of 2: reading your tags',
      tagging: 'Step 2 of 2: comparing them with Keylens’s own',
    },
    learned: (tags: string, articles: string, language: string) =>
      `${tags} house ${tags === '1' ? 'tag' : 'tags'}, from ${articles} ${articles === '1' ? 'article' : 'articles'} in ${language}`,
    scores: { before: 'Before', after: 'After' },
    trial: (articles: string) =>
      `How well the first five tags match your editors’ (F1@5, out of 100), over ${articles} articles. Each was held out from the learning that scored it.`,
    noGain:
      'Adjusting the ranking did not help, so it stays as it was. Your spellings still apply.',
    leftOut: (count: string) =>
      `Left out, for having no tags, another language or too much text, or being learned already: ${count}.`,
    list: 'Archives learned',
    unnamed: 'Earlier archive',
    added: (count: string, examples: string) => `New to the profile: ${count} (${examples})`,
    tooSmall: 'Too few articles to measure. Its tags and spellings apply.',
    otherPack:
      'Fitted to another version of the model. Its tags still apply; drop the same archive again for the best ranking.',
    confirmRemove:
      'What this archive taught will be forgotten. Your rules and other archives stay.',
  },
  duplicates: {
    heading: 'Likely duplicates',
    intro: 'Each pair may name one thing. Click the tag to keep, and the other becomes its alias.',
    keep: (tag: string, alias: string) => `Keep “${tag}”, with “${alias}” as its alias`,
    more: (count: string) => `Show more (${count} left)`,
  },
  vocabulary: {
    heading: 'Vocabulary',
    intro:
      'Tags that are always written one way. Write one per line, with its other names after “=”. To get your CMS’s id back with a tag, add “[id: 42]”.',
    label: 'Tags for the vocabulary',
    example: 'United Nations = UN, U.N.',
    add: 'Add to vocabulary',
    listedOnly: 'Offer only tags from the vocabulary',
  },
  blocklist: {
    heading: 'Blocklist',
    intro:
      'Tags that are never offered, under any of their names. Separate them with commas or new lines, and put quotes around one that has a comma.',
    label: 'Tags to block',
    example: 'breaking news',
    add: 'Block',
  },
  file: {
    heading: 'Share the profile',
    intro:
      'One file holds all this, and the tags that you accept and reject at the desk, but no article text. It also works on the command line.',
    mayBeCleared: 'This browser may clear its storage, and the profile with it. Export a copy.',
    export: 'Export profile',
    import: 'Import profile',
    remove: 'Remove profile',
    decided: (count: string) => `Tags with decisions from the desk: ${count}.`,
    confirmReplace:
      'The file will replace the profile on this device. Export that first if you still need it.',
    confirmRemove: 'This cannot be undone. Export the profile first if you may need it.',
    unreadable:
      'The saved profile is damaged or comes from a newer Keylens. It is left as it is, and no change is saved until you delete it.',
    replace: 'Replace it',
    discard: 'Delete it',
    keep: 'Keep it',
    download: 'Download it',
  },
}
