// Runs a step of the pipeline with whatever can read the text: a pack, or no model at all.

import type { Detected } from '../languages/detect.ts'
import { PACKED, packLanguageOf } from '../languages/index.ts'
import { otherLanguage, plainReader } from '../languages/readers.ts'
import { partsFor } from './parts.ts'
import type { Job } from './pipeline.ts'
import type { Runtime } from './runtime.ts'
import { inTurn } from './turns.ts'

export function runJob<Result>(
  runtime: Runtime,
  { language, lacksAccents }: Detected,
  job: Omit<Job, 'reader' | 'pack' | 'backends'>,
  step: (job: Job) => Promise<Result>,
): Promise<Result> {
  const { backends } = runtime
  const code = packLanguageOf(language)
  if (code && !lacksAccents) {
    return runtime.withPack(code, partsFor(job.method), (pack) =>
      step({ ...job, backends, pack, reader: pack.reader() }),
    )
  }
  const plain = code ? { ...PACKED[code], ...PACKED[code].bare } : otherLanguage(language)
  return inTurn(() => step({ ...job, backends, reader: plainReader(plain) }))
}
