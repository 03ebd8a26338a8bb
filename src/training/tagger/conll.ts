// Reads labelled sentences (`word TAB pos TAB entity`) and carries the labels over to our tokens.

import type { EntityTag, Labels } from '../../tagger/labels.ts'
import { tokenize, type Token } from '../../text/tokens.ts'
import { readLines } from '../corpus.ts'

export const UNLABELLED = '_'

export interface LabelledSentence {
  tokens: Token[]
  labels: Labels[]
  /** Some corpora mark only people, places and organisations. */
  marksMisc: boolean
}

/** How a corpus's words relate to running text. */
export interface Spacing {
  /** Whether a word may be several tokens. */
  compounds: boolean
  /** Words that running text writes onto the word before: n't. */
  clitic?: RegExp
  /** The tag of a hyphen that running text writes with no space on either side. */
  hyphenTag?: string
}

export async function readConll(path: string, spacing: Spacing): Promise<LabelledSentence[]> {
  const blocks: string[][] = [[]]
  for await (const line of readLines(path)) {
    if (line) blocks.at(-1)!.push(line)
    else blocks.push([])
  }
  const marksMisc = blocks.flat().some((line) => line.endsWith('-MISC'))
  return blocks
    .filter((lines) => lines.every((line) => !line.endsWith(`\t${UNLABELLED}`)))
    .map((lines) => ({ ...parseSentence(lines, spacing), marksMisc }))
    .filter(({ tokens }) => tokens.length > 0)
}

/** A token that spans several words takes its entity from the first and its tag from the head. */
export function parseSentence(
  lines: readonly string[],
  { compounds, clitic, hyphenTag }: Spacing,
): Omit<LabelledSentence, 'marksMisc'> {
  let text = ''
  let afterHyphen = false
  const words = lines.map((line) => {
    const [word, pos, entity] = line.split('\t') as [string, string, EntityTag]
    const isClitic = clitic?.test(word) ?? false
    if (!isClitic && !afterHyphen && pos !== hyphenTag) text += ' '
    afterHyphen = pos === hyphenTag
    const start = text.length
    text += word
    return { start, end: text.length, pos, entity, isClitic }
  })

  const tokens = tokenize(text)
  let previous = 'O'
  const labels = tokens.map(({ start, end }): Labels => {
    const covered = words.filter((word) => word.start < end && word.end > start)
    const first = covered[0]!
    const head = covered.findLast(({ isClitic }) => !isClitic) ?? first
    const kind = first.entity.slice(2)
    const continues = previous === kind && (start > first.start || first.entity.startsWith('I'))
    previous = kind
    const entity = kind ? (`${continues ? 'I' : 'B'}-${kind}` as EntityTag) : 'O'
    return { startsWord: !compounds || start <= first.start, pos: head.pos, entity }
  })
  return { tokens, labels }
}

export function wordStarts(labels: readonly Labels[]): number[] {
  return [...labels.keys()].filter((i) => labels[i]!.startsWord)
}

export function lowerCased(sentence: LabelledSentence): LabelledSentence {
  const tokens = sentence.tokens.map((token) => ({
    ...token,
    shape: tokenize(token.text.toLowerCase())[0]!.shape,
  }))
  return { ...sentence, tokens }
}
