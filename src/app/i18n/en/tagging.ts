// The frame of the page, the desk and the batch table. The other languages follow this shape.

import { LIMITS } from '../../../engine/api.ts'
import type { FormatErrorCode } from '../../../formats/errors.ts'

const missingPack = (language: string): string =>
  `The ${language} pack is not on this device, and could not be downloaded. Connect to the network and try again: it is then stored for use offline.`

export const tagging = {
  pages: {
    desk: 'Desk',
    attention: 'Attention',
    compare: 'Compare',
    tour: 'How it works',
    batch: 'Batch',
    newsroom: 'Newsroom',
    device: 'This device',
  },
  backends: { webgpu: 'WebGPU', wasm: 'wasm' },
  shell: {
    interfaceLanguage: 'Interface language',
    theme: { light: 'Light theme', dark: 'Dark theme' },
    starting: 'Starting…',
    stopped: 'Not running',
    runningOn: (backend: string) => `On this device, with ${backend}`,
    offlineReady: 'ready offline',
    updateReady: 'A new version of Keylens is ready.',
    update: 'Update',
    hide: 'Hide',
    notSaved: 'story not saved',
    viewFailed: 'This part of Keylens did not load. Check the connection, then reload the page.',
    reload: 'Reload',
  },
  saving: {
    denied:
      'Your work is not being saved: this browser’s storage is blocked or full. Delete old stories, or export your tags before you close the tab.',
    unreadable: 'A saved story is damaged or comes from a newer Keylens. It is left as it is.',
    discard: 'Delete it',
  },
  stories: {
    heading: 'Stories',
    none: 'The stories that you work on are kept here, on this device.',
    kept: (count: number) => `The latest ${count} are kept on this device.`,
    tags: (count: number) => (count === 1 ? '1 tag' : `${count} tags`),
    delete: (name: string) => `Delete “${name}”`,
  },
  analysis: {
    prompt: 'Paste or write an article, and its tags appear here.',
    reading: 'Reading…',
    downloading: (language: string) => `Downloading the ${language} model`,
    retry: 'Try again',
    notices: {
      'no-model':
        'Keylens has no model for this language, so these phrases were picked by statistics alone.',
      'no-accents':
        'This looks like Vietnamese without accents, so these phrases were picked by statistics alone.',
    },
  },
  faults: {
    'title-too-long': `The title is over the limit of ${LIMITS.title} characters. Shorten it to get tags.`,
    'article-too-long': `The article is over the limit of ${LIMITS.article.toLocaleString('en')} characters. Shorten it or tag it in parts.`,
    'invalid-input': 'This could not be read as an article.',
    'unsupported-language': 'Keylens suggests headlines for Chinese text only.',
    'model-missing':
      'The model for this language could not be downloaded. Check the connection and try again.',
    'model-missing-vi': missingPack('Vietnamese'),
    'model-missing-en': missingPack('English'),
    'model-missing-zh': missingPack('Chinese'),
    'model-corrupt':
      'The model file arrived damaged and was not used. Try again to download it afresh.',
    'model-too-new': 'The model is newer than this page. Reload to update Keylens.',
    'model-too-old':
      'The model is older than this page. Ask whoever trained it to bring it up to date.',
    'no-tagged-articles':
      'No article here has both text and tags. Put the tags in a column named “tags”.',
    'profile-damaged': 'The file is damaged, or is not a Keylens profile. Nothing was changed.',
    'profile-too-new':
      'The profile comes from a newer Keylens. Reload to update, then open it again. Nothing was changed.',
    'insecure-address':
      'The model cannot be checked at this address. Open Keylens over HTTPS or on localhost.',
    'engine-failed': 'The analysis stopped unexpectedly. Your text and tags are untouched.',
  },
  desk: { text: 'Text', tags: 'Tags', why: 'Why' },
  editor: {
    fields: { title: 'Title', lead: 'Lead', body: 'Article' },
    placeholders: {
      title: 'Headline',
      lead: 'Lead (optional)',
      body: 'Paste or write the article here. It never leaves this device.',
    },
    sample: 'Sample',
    sampleHint: 'Written for Keylens. The events and figures are made up.',
    samples: 'Samples',
    newArticle: 'New article',
    language: 'Language of the text',
    detect: 'Detect the language',
    detected: (language: string) => `${language} (detected)`,
    tagSelection: (text: string) => `Tag “${text}”`,
    replaced: 'This is a new story. The last one is under Stories.',
    sameStory: 'It is the same story',
    tidied: {
      moved: 'The story was moved to the article.',
      headline: 'The first line became the title.',
      markdown: 'The Markdown became plain text.',
    },
    keepTidying: 'Keep it',
    undoTidying: 'Put it back',
  },
  tags: {
    headings: { present: 'In the article', absent: 'Suggested' },
    lists: { present: 'Present keyphrases', absent: 'Absent keyphrases' },
    section: 'Section',
    suggestedSection: (name: string) => `${name} (suggested)`,
    noSection: 'None',
    types: {
      topic: 'topic',
      person: 'person',
      place: 'place',
      organisation: 'organisation',
      event: 'event',
      product: 'product',
    },
    suggested: 'suggested',
    none: 'None worth offering.',
    accept: (text: string) => `Accept “${text}”`,
    reject: (text: string) => `Reject “${text}”`,
    remove: (text: string) => `Remove “${text}”`,
    found: (present: number, absent: number) =>
      `Tags: ${present} in the article, ${absent} suggested.`,
    acceptBest: 'Accept the best',
    method: 'Method',
    runnerUp: 'runner-up',
    onlyExtracts: 'This method only picks phrases out of the text.',
    restore: (count: number) => `Bring back ${count} rejected`,
    more: 'Show weaker candidates',
    fewer: 'Show only the best',
    keys: '↑ ↓ next tag, ← → its buttons, Space accepts, Delete rejects.',
    whyHint: 'Why this tag?',
    yours: 'Your tags',
    noneAccepted:
      'Tick the ones to keep. Until you do, the best are copied or exported, without the grey runners-up.',
    undo: 'Undo',
    redo: 'Redo',
    addLabel: 'Add a tag',
    add: 'Add',
    willAdd: (tags: string[]) => `${tags.length} tags: ${tags.join(' · ')}`,
    addAsOne: 'Add as one tag',
    repeated: (text: string) => `You already have “${text}”.`,
    blocked: 'Blocked by the newsroom, so left out of the export',
    editHint: 'Click to edit. Drag, or press Shift and an arrow key, to move.',
    wording: 'Wording',
    type: 'Type',
    moveEarlier: 'Move earlier',
    moveLater: 'Move later',
    save: 'Save',
  },
  exports: {
    copy: 'Copy',
    save: 'Export',
    copied: 'Copied',
    copyDenied: 'The browser refused to copy. Use Export instead.',
    leftOut: {
      hashtags: (tags: string[]) =>
        `Left out, because a hashtag would change the meaning: ${tags.join(' · ')}`,
      meta: (tags: string[]) =>
        `In article:tag only, because keywords cannot hold a comma: ${tags.join(' · ')}`,
    },
    formats: {
      list: 'Comma list',
      hashtags: 'Hashtags',
      json: 'JSON',
      csv: 'CSV',
      meta: 'HTML meta tags',
      jsonld: 'schema.org JSON-LD',
      ninjs: 'IPTC ninjs',
    },
  },
  batch: {
    heading: 'Tag many articles',
    intro: 'Drop documents, or a table of thousands. They are read and tagged on this device.',
    choose: 'Drop files here, or choose them',
    columnsHint:
      'If a table has no column such as “title” or “content”, you choose them. The export keeps every column. Up to 100 MB a file.',
    progress: 'Progress',
    reading: 'Reading the files…',
    tally: (tagged: string, total: string) => `${tagged} of ${total} tagged`,
    failures: (count: number) => (count === 1 ? '1 problem' : `${count} problems`),
    timeLeft: (time: string) => `about ${time} left`,
    stopped: (summary: string) => `Stopped: ${summary}`,
    unread: (count: number) =>
      `${count === 1 ? '1 file is' : `${count} files are`} not fully read yet. Choose Tag the rest to go on.`,
    notSaved:
      'This table is not being saved: this browser’s storage is blocked or full. Export it before you close the tab.',
    place: (file: string, number: number) => `${file}, row ${number}`,
    back: 'Back to the batch',
    cancel: 'Cancel',
    resume: 'Tag the rest',
    clear: 'Clear',
    confirmClear: 'Clearing the table also removes your reviews of its rows. Clear it?',
    search: 'Search headlines, sections and tags',
    failedOnly: 'Problems only',
    columns: ['Source', 'Headline', 'Section', 'Tags'],
    row: (number: number) => `row ${number}`,
    open: 'Open at the desk',
    reviewed: 'Reviewed at the desk',
    notTagged: 'Not tagged yet.',
    exporting: 'Exporting…',
    oneSheet: 'Excel: all rows in one sheet',
    notExported: (detail: string) => `The workbook could not be written. ${detail}`,
    chooser: {
      question: (table: string) => `Which columns of ${table} hold the articles?`,
      title: 'Title column',
      body: 'Text column',
      tags: 'Tags column',
      none: 'None',
      read: 'Use these columns',
    },
    /** `detail` is the reader's own account, which is always in English. */
    problem: (_code: FormatErrorCode | 'bad-row', detail: string) => detail,
  },
  packs: {
    heading: 'Working offline',
    intro:
      'A language is stored the first time you use it. Store the others before you lose the network.',
    columns: ['Language pack', 'Size', 'On this device'],
    states: {
      absent: 'Not stored',
      storing: 'Storing…',
      stored: 'Stored',
      failed: 'Could not be stored',
    },
    store: 'Store',
    remove: 'Remove',
    appStored:
      'The app itself is stored. To give it a window of its own, choose Install in your browser’s menu.',
    appNotStored:
      'The app itself is not stored yet. That needs an HTTPS address and a browser that allows storage.',
  },
  persistence: {
    heading: 'Keeping your work',
    intro:
      'A browser may clear a site’s storage when the disk fills, and Safari does after seven days without a visit. Keylens asks it not to.',
    asking: 'Waiting for the browser’s answer…',
    granted: 'This browser has agreed to keep your stories, profile and packs.',
    refused:
      'This browser has not agreed to keep your stories, profile and packs. Export what you cannot afford to lose. Installing Keylens often changes the answer.',
    exportStories: 'Export stories',
  },
  speed: {
    heading: 'Speed on this device',
    intro:
      'Times the sample articles on each backend, from text to tags and attention, with the model already loaded.',
    columns: ['Backend', 'Median', 'Slowest', 'Runs'],
    measure: 'Measure on this device',
    measuring: 'Measuring…',
    notMeasured: 'Not measured',
    unavailable: 'Not available in this browser',
    adapter: (name: string) => `WebGPU adapter: ${name}.`,
    choice: {
      heading: 'What runs the model',
      intro:
        'Keylens times the graphics chip (WebGPU) and the processor (wasm) while you pause, and uses the faster.',
      single: (winner: string, webgpu: string, wasm: string) =>
        `One article goes to ${winner}: the model takes ${webgpu} on WebGPU and ${wasm} on wasm.`,
      batch: (winner: string, webgpu: string, wasm: string) =>
        `A batch goes to ${winner}: each article takes ${webgpu} on WebGPU and ${wasm} on wasm.`,
      pending:
        'wasm answers for now. Both are timed at the first pause after an article is tagged.',
      asked: (backend: string) => `This page’s address asks for ${backend}, so nothing is timed.`,
      noGpu: 'wasm does the work, because this browser offers no WebGPU.',
      software:
        'wasm does the work, because WebGPU is only emulated here. Its times say nothing about a real GPU.',
      failed: 'wasm does the work, because WebGPU failed its test on this device.',
    },
  },
  privacy: {
    heading: 'Your text',
    intro:
      'Your stories, their tags and the batch table are saved in this browser and nowhere else. Erasing them cannot be undone. A newsroom profile is removed on its own page.',
    erase: 'Erase my stories and tags',
    erased: 'Erased.',
  },
}
