import type { Reader } from '../language.ts'
import { taggerReader } from '../tagger-reader.ts'
import { vietnamese } from './index.ts'

export function openReader(tagger: Uint8Array): Reader {
  return taggerReader(vietnamese, tagger)
}
