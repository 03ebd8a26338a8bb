// Trains the Chinese summariser, or any of the variants that its paper compares.

import { join } from 'node:path'
import { loadSegmenter, tagChinese } from '../../languages/zh/segmenter.ts'
import { encodeSummarizer, type SummarizerFile } from '../../summarizer/file.ts'
import { openLexicon } from '../../summarizer/senses.ts'
import { activateTrainingBackend } from '../backend.ts'
import { step, type Run, type TrainedPart } from '../run.ts'
import { restore, save } from '../saved.ts'
import { train } from '../trainer.ts'
import { readHowNet } from '../vectors/hownet.ts'
import { wordVectors } from '../vectors/steps.ts'
import { storeLexicon } from './lexicon.ts'
import { plainWordsOf } from './plain-words.ts'
import { prepare } from './prepare.ts'
import { summarizerTask } from './task.ts'
import { VARIANTS, type Variant } from './variants.ts'

/** As many as fit in 8 MB beside the network. */
const LEXICON_WORDS = 14_000
const SETTINGS = { hidden: 128, dropout: 0.15, batch: 192 }
const PLAN = { rate: 0.003, epochs: 6 }

export function summarizerPart(run: Run, data: string, variant: Variant): Promise<TrainedPart> {
  return step(run, `summarizer-${variant}`, data, async (scratch) => {
    const { vectors, pointer } = VARIANTS[variant]
    const lexicon = storeLexicon(await wordVectors(run, data, vectors), LEXICON_WORDS)
    const prepared = await step(run, 'headlines', data, () => prepare(data))
    const best = join(scratch, 'best.bin')
    await activateTrainingBackend(run.backend, run.threads)
    const task = summarizerTask(
      prepared,
      openLexicon(lexicon),
      { ...SETTINGS, pointer },
      (weights) => save(best, weights),
    )
    await train(task, { ...PLAN, seed: run.seed, checkpoint: join(scratch, 'checkpoint.bin') })

    const segmenter = await loadSegmenter()
    const plainWords = plainWordsOf(
      prepared,
      (word) => tagChinese(segmenter, { body: word })[0]!.pos,
      await readHowNet(join(data, 'zh/hownet.jsonl.gz')),
    )
    const weights = (await restore<SummarizerFile['weights']>(best))!
    const { vocabulary } = prepared
    return {
      bytes: encodeSummarizer({ lexicon, vocabulary, plainWords, pointer, weights }),
      trainedOn: ['zh/headlines-train', 'zh/untagged', 'zh/hownet'],
      scores: {},
    }
  })
}
