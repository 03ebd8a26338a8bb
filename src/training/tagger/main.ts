// `npm run train:tagger`: trains a language's tagger, scores it and writes both to a folder.

import { mkdir, rename, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { program } from 'commander'
import { encodeTagger } from '../../tagger/file.ts'
import { tagSentence } from '../../tagger/tagger.ts'
import { readLines } from '../corpus.ts'
import { seeded } from '../random.ts'
import { readConll } from './conll.ts'
import { namesOf, spanF1, wordsOf } from './scores.ts'
import { trainTagger } from './train.ts'

const { lang, data, out } = program
  .requiredOption('--lang <code>')
  .requiredOption('--data <folder>')
  .requiredOption('--out <folder>')
  .parse()
  .opts<{ lang: string; data: string; out: string }>()
const vi = lang === 'vi'
const spacing = vi
  ? { compounds: true }
  : { compounds: false, clitic: /^(?:n['’]t|['’](?:s|m|ll|ve|re|d))$/i, hyphenTag: 'HYPH' }
const corpus = vi ? 'vi/vlsp2016' : 'en/ewt'
const dictionary: string[] = []
if (vi)
  for await (const line of readLines(join(data, 'vi/words-wiktionary.txt.gz')))
    dictionary.push(line)
const tagger = trainTagger(
  await readConll(join(data, `${corpus}-train.conll.gz`), spacing),
  dictionary,
  seeded(1),
)
const dev = await readConll(join(data, `${corpus}-dev.conll.gz`), spacing)
const gold = dev.map(({ labels }) => labels)
const found = dev.map(({ tokens }) => tagSentence(tagger, tokens))
const scores = {
  'dev segmentation F1': spanF1(gold, found, (labels) =>
    wordsOf(labels).map((word) => ({ ...word, label: '' })),
  ),
  'dev POS F1': spanF1(gold, found, wordsOf),
  'dev entity F1': spanF1(gold, found, namesOf),
}
console.table(scores)
await mkdir(out, { recursive: true })
for (const [name, content] of Object.entries({
  'tagger.bin': encodeTagger(tagger),
  'tagger.json': JSON.stringify({ trainedOn: [`${corpus}-train`], scores }),
})) {
  await writeFile(join(out, `${name}.part`), content)
  await rename(join(out, `${name}.part`), join(out, name))
}
