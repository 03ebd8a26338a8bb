// Gives the headline check the pack's models, and the story's own subjects.

import type { HeadlineCheck } from '../check/result.ts'
import { rankWith, readWith, type Job } from './pipeline.ts'

export async function checkWith(job: Job): Promise<HeadlineCheck> {
  const { checkStory } = await import('../check/check.ts')
  const { pack, article, signal } = job
  signal?.throwIfAborted()
  // Read with its headline, a story seems to be about whatever that names.
  const untitled = { ...job, article: { ...article, title: '' } }
  const means = pack && {
    generator: pack.generator(),
    ranker: pack.ranker(),
    subjects: async () => (await rankWith(untitled)).ranked,
  }
  return checkStory(await readWith(job), means)
}
