// A language's models, ready to run on the backend in use.

import * as tf from '@tensorflow/tfjs-core'
import { loadGenerator, type Generator } from '../generator/file.ts'
import type { Usage } from '../ranking/publish.ts'
import { decodeTagger } from '../tagger/file.ts'
import type { Tagger } from '../tagger/tagger.ts'
import type { PackBytes } from './download.ts'
import { KeylensError } from './errors.ts'

export interface Pack {
  tagger: Tagger
  generator: Generator
  usage: Usage
}

/** The caller frees it, with `closePack`. */
export function openPack(files: PackBytes): Pack {
  const part = (name: string): Uint8Array => {
    if (files[name]) return files[name]
    throw new KeylensError(
      'model-corrupt',
      `The model pack has no ${name}. Download or install it again.`,
    )
  }
  const tagger = decodeTagger(part('tagger'))
  const generator = loadGenerator(part('generator'))
  const { ids, spellings } = generator.vocabulary
  const usage: Usage = {
    spelling: (keys) => spellings[ids.get(keys.join(' ')) ?? -1],
    type: () => undefined,
  }
  return { tagger, generator, usage }
}

export function closePack({ generator }: Pack): void {
  tf.dispose(generator.network)
}
