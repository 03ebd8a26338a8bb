// Where the summariser's training keeps its files. What is missing is made on first use.

import { join } from 'node:path'
import type { StoredLexicon } from '../../summarizer/senses.ts'
import { cached, restore } from '../saved.ts'
import type { NamedVectors } from '../vectors/model.ts'
import { storeLexicon } from './lexicon.ts'
import { prepare, type Prepared } from './prepare.ts'
import { VARIANTS, type Variant } from './variants.ts'

export interface Folders {
  data: string
  out: string
}

/** As many as fit in 8 MB beside the network. */
const LEXICON_WORDS = 14_000

export function examplesIn({ data, out }: Folders): Promise<Prepared> {
  return cached(join(out, 'headlines/examples.bin'), () => prepare(data))
}

export function lexiconIn({ out }: Folders, variant: Variant): Promise<StoredLexicon> {
  const kind = VARIANTS[variant].vectors
  return cached(join(out, `headlines/lexicon-${kind}.bin`), async () => {
    const vectors = await restore<NamedVectors>(join(out, `vectors-${kind}.bin`))
    if (!vectors)
      throw new Error(`${out} has no word vectors. Run \`npm run train:vectors\` first.`)
    return storeLexicon(vectors, LEXICON_WORDS)
  })
}

export function pathIn({ out }: Folders, variant: Variant, file: 'weights' | 'checkpoint'): string {
  return join(out, `headlines/${variant}-${file}.bin`)
}
