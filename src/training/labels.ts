// Reads a recipe's graded labels. A line has an article's key, its sections, and its tags, each after
// its grade (2 core, 1 fair) and the letter of its type:
//
//   3f9a1c0b77de | sport | 2O Al Nassr = Al-Nassr; 2T chuyển nhượng cầu thủ; 1E Saudi Pro League

import type { GradedArticle, GradedTag, KeyphraseType, SectionId } from '../text/standard.ts'
import { readLines } from './corpus.ts'

export type Label = Pick<GradedArticle, 'tags' | 'sections'>

const TYPES: Record<string, KeyphraseType> = {
  P: 'person',
  O: 'organisation',
  L: 'place',
  E: 'event',
  R: 'product',
  T: 'topic',
}

export async function readLabels(path: string): Promise<Map<string, Label>> {
  const labels = new Map<string, Label>()
  for await (const line of readLines(path)) {
    const [key, sections, tags] = line.split(' | ') as [string, string, string]
    labels.set(key, {
      sections: sections.split(', ') as SectionId[],
      tags: tags.split('; ').map(toTag),
    })
  }
  return labels
}

function toTag(entry: string): GradedTag {
  const [text, ...also] = entry.slice(3).split(' = ')
  return { text: text!, also, type: TYPES[entry[1]!], core: entry[0] === '2' }
}
