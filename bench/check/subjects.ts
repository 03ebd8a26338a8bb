// Whether the subjects that the check finds left out are among a story's graded tags.

import { checkWith } from '../../src/engine/checking.ts'
import { identityOfKeys } from '../../src/text/phrases.ts'
import type { Trial } from './measure.ts'

export type Subject = Record<'core' | 'tag', boolean>

export async function subjectsOf({ cases, pack, backends }: Trial): Promise<Subject[]> {
  const reader = pack.reader()
  const identityOf = (phrase: string): string => identityOfKeys(reader.keysOf(phrase))
  const subjects: Subject[] = []
  for (const article of cases) {
    const { missing } = await checkWith({ article, reader, pack, backends, method: 'auto' })
    for (const identity of missing.map(identityOf)) {
      const tag = article.tags?.find(({ text, also }) =>
        [text, ...also].map(identityOf).includes(identity),
      )
      subjects.push({ core: tag?.core ?? false, tag: tag !== undefined })
    }
  }
  return subjects
}
