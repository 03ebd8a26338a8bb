// Trains one variant and scores it. Each step is skipped if its result is already on disk.

import * as tf from '@tensorflow/tfjs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { overlap, splitByPresence } from '../../evaluation/scores.ts'
import { loadGenerator } from '../../generator/file.ts'
import { generate } from '../../generator/generate.ts'
import { readArticle } from '../../generator/reading.ts'
import { FULL_BEAM } from '../../generator/search.ts'
import { activateBackend } from '../../nn/backends/backend.ts'
import { toStory } from '../../ranking/candidate.ts'
import { generatedPhrases } from '../../ranking/generated.ts'
import { toKeyphrase } from '../../ranking/publish.ts'
import { usageOf } from '../../ranking/usage.ts'
import { decodeTagger } from '../../tagger/file.ts'
import { tagArticle } from '../../tagger/tagger.ts'
import { readCorpus } from '../corpus.ts'
import { sliceContext } from '../generator/batches.ts'
import { startRun, type GeneratorOptions } from '../generator/command.ts'
import type { Example } from '../generator/prepare.ts'
import { generatorTask } from '../generator/task.ts'
import { writeAtomically } from '../saved.ts'
import { train } from '../trainer.ts'
import { SEPARATOR, SEQUENCE_BEAM, toOneSequence, toPhrases } from './one-sequence.ts'
import { VARIANTS, type VariantName } from './variants.ts'

export const STUDY_MEASURES = [
  'present F1@5',
  'present F1@10',
  'absent R@20',
  'absent R@50',
] as const
/** For one test article. A measure is undefined where it has no tags of that kind. */
export type StudyScores = Record<(typeof STUDY_MEASURES)[number], number | undefined>

/** The paper has 9,000 articles of up to 450 words. */
const ARTICLES = 9000
const TOKENS = 448

export function studyFile({ out }: GeneratorOptions, name: VariantName, file: string): string {
  return join(out, 'study', name, file)
}

export async function trainVariant(
  name: VariantName,
  options: GeneratorOptions,
): ReturnType<typeof train> {
  const variant = VARIANTS[name]
  const prepared = await startRun(options)
  // The rarest token that the decoder can write gives up its place.
  const separator = prepared.spellings.length - 1
  if (variant.isOneSequence) prepared.keys[separator] = SEPARATOR
  const adapt = (example: Example): Example => {
    const opening = { ...example, context: sliceContext(example.context, 0, TOKENS) }
    return variant.isOneSequence ? toOneSequence(opening, separator) : opening
  }
  const data = {
    ...prepared,
    window: TOKENS,
    train: prepared.train.slice(0, ARTICLES).map(adapt),
    dev: prepared.dev.map(adapt),
  }
  const task = generatorTask(variant, data, options, async (file, precision) => {
    if (precision === 'float32')
      await writeAtomically(studyFile(options, name, 'generator.bin'), file)
  })
  return train(task, { ...options, checkpoint: studyFile(options, name, 'checkpoint.bin') })
}

/** Like its training, a variant reads each article's opening only; presence is judged on all of it. */
export async function scoreVariant(
  name: VariantName,
  options: GeneratorOptions,
): Promise<StudyScores[]> {
  const { encode, isOneSequence } = VARIANTS[name]
  await activateBackend('wasm')
  const tagger = decodeTagger(await readFile(join(options.out, 'tagger.bin')))
  const generator = {
    ...loadGenerator(await readFile(studyFile(options, name, 'generator.bin'))),
    encode,
  }
  const usage = usageOf(generator.vocabulary, undefined)
  const scores: StudyScores[] = []
  for await (const article of readCorpus(join(options.data, options.lang, 'test.jsonl.gz'))) {
    const story = toStory(article, tagArticle(tagger, article))
    const reading = readArticle(generator, story.tokens.slice(0, TOKENS))
    const generation = await generate(
      reading,
      isOneSequence ? SEQUENCE_BEAM : { ...FULL_BEAM, floor: 1e-6 },
    )
    tf.dispose(reading.tensors)
    const phrases = generatedPhrases(story, isOneSequence ? toPhrases(generation) : generation)
    const { present, absent } = splitByPresence(
      article,
      phrases.map((phrase) => toKeyphrase(story, phrase, usage).text),
    )
    scores.push({
      'present F1@5': overlap(...present, 5)?.f1,
      'present F1@10': overlap(...present, 10)?.f1,
      'absent R@20': overlap(...absent, 20)?.recall,
      'absent R@50': overlap(...absent, 50)?.recall,
    })
  }
  tf.dispose(generator.network)
  return scores
}
