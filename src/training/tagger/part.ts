// Trains a language's tagger, and scores it.

import { join } from 'node:path'
import { encodeTagger } from '../../tagger/file.ts'
import { readCorpus, readLines } from '../corpus.ts'
import { seeded } from '../random.ts'
import { step, type Run, type TrainedPart } from '../run.ts'
import { readConll, type LabelledSentence, type Spacing } from './conll.ts'
import { evaluate } from './evaluate.ts'
import { gazetteerEntries } from './gazetteer.ts'
import type { KnownNames } from './known-names.ts'
import { dictionaryEntries } from './lexicon.ts'
import { clusterEntries, readPlainText, usageEntries } from './plain-text.ts'
import { trainSegmenter, trainTagger } from './train.ts'

export interface TaggerRecipe {
  spacing: Spacing
  labelled: string[]
  /** One word a line. */
  dictionaries: string[]
  plainText: string
  knownNames: KnownNames
  /** Labelled files to score on, by the name they have in the report. */
  heldOut: Record<string, string>
}

export function taggerPart(run: Run, data: string, recipe: TaggerRecipe): Promise<TrainedPart> {
  const inputs = [data, { ...recipe, spacing: String(recipe.spacing.clitic) }]
  return step(run, 'tagger', inputs, () => make(data, recipe, run.seed))
}

async function make(data: string, recipe: TaggerRecipe, seed: number): Promise<TrainedPart> {
  const { spacing, labelled, dictionaries, plainText, knownNames, heldOut } = recipe
  const readLabelled = (path: string): Promise<LabelledSentence[]> =>
    readConll(join(data, path), spacing)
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
  return {
    bytes: encodeTagger(tagger),
    trainedOn: [...labelled, ...dictionaries, plainText],
    scores,
  }
}
