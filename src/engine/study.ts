// One article's share of learning, which any thread can do. Its result travels as JSON, which is
// quicker to pass on than its hundreds of objects.

import type { Named, Pooled } from '../story/candidate.ts'
import { readStory, type Story } from '../story/story.ts'
import type { TaggedToken } from '../tagger/labels.ts'
import type { StudyTask } from './api.ts'
import { runJob } from './jobs.ts'
import { rankWith, readWith, type Job } from './pipeline.ts'
import type { Runtime } from './runtime.ts'

export interface Study {
  story: Story
  /** Empty where the article was only read. */
  ranked: Named[]
  pooled?: Pooled[]
}

export function study(runtime: Runtime, task: StudyTask): Promise<Study> {
  return runTask(runtime, task, async (job) =>
    task.stage === 'tagging' ? rankWith(job) : { story: await readWith(job), ranked: [] },
  )
}

export function writeStudy({ story, ranked, pooled = [] }: Study): string {
  return JSON.stringify([story.tokens, ranked, pooled])
}

export function readStudy(runtime: Runtime, task: StudyTask, written: string): Promise<Study> {
  return runTask(runtime, task, async ({ reader, article }) => {
    const [tokens, ranked, pooled] = JSON.parse(written) as [TaggedToken[], Named[], Pooled[]]
    return { story: readStory(reader, article, tokens), ranked, pooled }
  })
}

export function runTask<Result>(
  runtime: Runtime,
  { article, language, method }: Omit<StudyTask, 'stage'>,
  step: (job: Job) => Promise<Result>,
): Promise<Result> {
  return runJob(runtime, { language, lacksAccents: false }, { article, method }, step)
}
