import type { Reader } from '../language.ts'
import { taggerReader } from '../tagger-reader.ts'
import { english } from './index.ts'
import { americanised } from './spelling.ts'

export function openReader(tagger: Uint8Array): Reader {
  return taggerReader(english, tagger, americanised)
}
