// The sources of `auto`, for every language. A change here takes a refit of the packs' rankers.

import { chunks } from './chunks.ts'
import { generator } from './generator.ts'
import { knownTags } from './known.ts'
import type { Source } from './source.ts'
import { spans } from './spans.ts'
import { statistics } from './statistics.ts'

export const SOURCES: Record<string, Source> = { generator, spans, chunks, knownTags, statistics }
