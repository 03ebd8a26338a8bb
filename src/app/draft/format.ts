// The draft as it is stored. A change to its shape takes a new version, and a reader for the old.

import * as z from 'zod/mini'
import { draftSchema, type Draft } from './draft.ts'

const FORMAT_VERSION = 1
const storedSchema = z.object({ formatVersion: z.literal(FORMAT_VERSION), draft: draftSchema })

export function writeDraft(draft: Draft): string {
  return JSON.stringify({ formatVersion: FORMAT_VERSION, draft })
}

/** Undefined for a draft that is damaged or comes from a newer version. */
export function readDraft(stored: string): Draft | undefined {
  try {
    return { ...storedSchema.parse(JSON.parse(stored)).draft, id: Symbol() }
  } catch {
    return undefined
  }
}
