// A story as it is stored. A change to its shape takes a new version, and a reader for the old.

import * as z from 'zod/mini'
import { draftSchema, newDraft, type Draft } from './draft.ts'

const FORMAT_VERSION = 2
const storedSchema = z.discriminatedUnion('formatVersion', [
  z.object({ formatVersion: z.literal(1), draft: z.omit(draftSchema, { id: true, usedAt: true }) }),
  z.object({ formatVersion: z.literal(FORMAT_VERSION), draft: draftSchema }),
])

export function writeDraft(draft: Draft): string {
  return JSON.stringify({ formatVersion: FORMAT_VERSION, draft })
}

/** Undefined for a story that is damaged or comes from a newer version. */
export function readDraft(stored: string): Draft | undefined {
  try {
    const { formatVersion, draft } = storedSchema.parse(JSON.parse(stored))
    return formatVersion === 1 ? { ...newDraft({}), ...draft } : draft
  } catch {
    return undefined
  }
}
