// Trains one variant on publishers' tags, and scores it.

import * as tf from '@tensorflow/tfjs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { overlap, splitByPresence } from '../../src/evaluation/scores.ts'
import { loadGenerator } from '../../src/generator/file.ts'
import { generate } from '../../src/generator/generate.ts'
import { readArticle } from '../../src/generator/reading.ts'
import { FULL_BEAM } from '../../src/generator/search.ts'
import type { Reader } from '../../src/languages/language.ts'
import { activateWasm } from '../../src/nn/backends/wasm.ts'
import { name } from '../../src/ranking/naming.ts'
import { generatedPhrases } from '../../src/sources/generator.ts'
import { readStory } from '../../src/story/story.ts'
import { activateTrainingBackend } from '../../src/training/backend.ts'
import { readCorpus } from '../../src/training/corpus.ts'
import type { Example } from '../../src/training/generator/examples.ts'
import { prepare } from '../../src/training/generator/prepare.ts'
import { generatorTask } from '../../src/training/generator/task.ts'
import { readRecipe } from '../../src/training/recipe.ts'
import { step, type Run } from '../../src/training/run.ts'
import { writeAtomically } from '../../src/training/saved.ts'
import { train } from '../../src/training/trainer.ts'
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

const SETTINGS = { hidden: 48, dropout: 0.2, batchTokens: 10_240 }
const PLAN = { rate: 0.004, epochs: 3 }

export interface Study {
  run: Run
  data: string
  reader: Reader
}

export function studyVariant(study: Study, variant: VariantName): Promise<StudyScores[]> {
  return step(study.run, `study-${variant}`, study.data, async (scratch) =>
    scoreVariant(study, variant, await trainVariant(study, variant, scratch)),
  )
}

async function trainVariant(
  { run, data, reader }: Study,
  variantName: VariantName,
  scratch: string,
): Promise<Uint8Array> {
  const variant = VARIANTS[variantName]
  const recipe = { ...(await readRecipe(run.language)).base, window: TOKENS }
  await activateTrainingBackend(run.backend, run.threads)
  const prepared = await step(run, 'study-examples', [data, recipe], () =>
    prepare(data, recipe, reader, run.seed),
  )
  // The rarest token that the decoder can write gives up its place.
  const separator = prepared.spellings.length - 1
  if (variant.isOneSequence) prepared.keys[separator] = SEPARATOR
  const adapt = (example: Example): Example =>
    variant.isOneSequence ? toOneSequence(example, separator) : example
  const examples = {
    train: prepared.train.slice(0, ARTICLES).map(adapt),
    dev: prepared.dev.map(adapt),
  }
  const best = join(scratch, 'best.bin')
  const task = generatorTask(variant, { ...prepared, ...examples }, SETTINGS, (file) =>
    writeAtomically(best, file),
  )
  await train(task, { ...PLAN, seed: run.seed, checkpoint: join(scratch, 'checkpoint.bin') })
  return readFile(best)
}

/** Like its training, a variant reads each article's opening only; presence is judged on all of it. */
async function scoreVariant(
  { run, data, reader }: Study,
  variant: VariantName,
  file: Uint8Array,
): Promise<StudyScores[]> {
  const { encode, isOneSequence } = VARIANTS[variant]
  await activateWasm()
  const generator = { ...loadGenerator(file), encode }
  const scores: StudyScores[] = []
  for await (const article of readCorpus(join(data, run.language, 'test.jsonl.gz'))) {
    const story = readStory(reader, article)
    const reading = readArticle(generator, story.tokens.slice(0, TOKENS))
    const generation = await generate(
      reading,
      isOneSequence ? SEQUENCE_BEAM : { ...FULL_BEAM, floor: 1e-6 },
      story.identityOf,
    )
    tf.dispose(reading.tensors)
    const phrases = generatedPhrases(story, isOneSequence ? toPhrases(generation) : generation)
    const { present, absent } = splitByPresence(
      article,
      phrases.map((phrase) => name(story, phrase, generator).text),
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
