// `npm run train:tagger`: trains a language's tagger, scores it and writes both to a folder.

import { mkdir, rename, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { Option, program } from 'commander'
import { encodeTagger } from '../../tagger/file.ts'
import { readCorpus, readLines } from '../corpus.ts'
import { seeded } from '../random.ts'
import { readConll, type LabelledSentence } from './conll.ts'
import { evaluate } from './evaluate.ts'
import { gazetteerEntries } from './gazetteer.ts'
import { LANGUAGES } from './languages.ts'
import { dictionaryEntries } from './lexicon.ts'
import { clusterEntries, readPlainText, usageEntries } from './plain-text.ts'
import { trainSegmenter, trainTagger } from './train.ts'

const { lang, data, out, seed } = program
  .name('train:tagger')
  .addOption(
    new Option('--lang <code>', 'language').choices(Object.keys(LANGUAGES)).makeOptionMandatory(),
  )
  .requiredOption('--data <folder>', 'the folder that holds vi/ and en/')
  .requiredOption('--out <folder>', 'where tagger.bin and tagger.json go')
  .option('--seed <number>', 'random seed', Number, 1)
  .parse()
  .opts<{ lang: string; data: string; out: string; seed: number }>()
const { spacing, labelled, dictionaries, plainText, knownNames, heldOut } = LANGUAGES[lang]!

function readLabelled(path: string): Promise<LabelledSentence[]> {
  return readConll(join(data, path), spacing)
}

async function writeAtomically(name: string, content: string | Uint8Array): Promise<void> {
  const path = join(out, name)
  await writeFile(`${path}.part`, content)
  await rename(`${path}.part`, path)
}

await mkdir(out, { recursive: true })
const sentences = (await Promise.all(labelled.map(readLabelled))).flat()
const headwords: string[] = []
for (const path of dictionaries) {
  for await (const word of readLines(join(data, path))) headwords.push(word)
}
const dictionary = dictionaryEntries(headwords)

console.log(`1/4 Training a first segmenter on ${sentences.length} sentences`)
const segmenter = trainSegmenter(sentences, dictionary, seeded(seed))
console.log(`2/4 Reading ${plainText} with it`)
const reading = await readPlainText(segmenter, readCorpus(join(data, plainText)))
console.log(`3/4 Sorting the words and names of ${reading.tokenCount} tokens`)
const known = [
  ...dictionary,
  ...usageEntries(reading, spacing.compounds),
  ...clusterEntries(reading),
  ...gazetteerEntries(reading.mentions, sentences, knownNames, seeded(seed)),
]
console.log('4/4 Training the tagger')
const tagger = trainTagger(sentences, known, reading.sample, seeded(seed))

const scores: Record<string, number> = {}
for (const [set, path] of Object.entries(heldOut)) {
  for (const [name, score] of Object.entries(evaluate(tagger, await readLabelled(path)))) {
    scores[`${set} ${name}`] = score
  }
}
console.table(scores)
const trainedOn = [...labelled, ...dictionaries, plainText]
await writeAtomically('tagger.bin', encodeTagger(tagger))
await writeAtomically('tagger.json', `${JSON.stringify({ trainedOn, scores }, null, 2)}\n`)
