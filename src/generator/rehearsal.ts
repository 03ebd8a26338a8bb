// Gets the generator's shaders compiled before its first article.

import { compileAhead } from '../nn/compile-ahead.ts'
import type { TaggedToken } from '../tagger/labels.ts'
import type { Generator } from './file.ts'
import { readArticle } from './reading.ts'
import type { Beam } from './search.ts'
import { startWriter } from './writer.ts'

/** tfjs picks its shaders by the tensors' shapes, so the rehearsal is on the article itself. */
export function rehearse(
  generator: Generator,
  tokens: readonly TaggedToken[],
  { width }: Beam,
): Promise<void> {
  return compileAhead(generator, () => {
    const writer = startWriter(readArticle(generator, tokens), width)
    for (const rows of [generator.styles.length, width, width]) writer.step(rows)
    writer.dispose()
  })
}
