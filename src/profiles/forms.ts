// A method lists each thing once, under one name. A house may want another: the ticker beside the
// company, or a name without the words before it.

import { toCandidate, type Named } from '../story/candidate.ts'
import { typeOfRanges } from '../story/entities.ts'
import { spellPresent } from '../story/spelling.ts'
import { keysAt, type Story } from '../story/story.ts'
import type { Range } from '../text/phrases.ts'

const LEADERS = 6
const MOST_ACRONYMS = 12
const CODE = /^\p{Lu}[\p{Lu}\d]{1,5}$/u

/** The story's first acronyms, and the endings of the best phrases. */
export function otherForms(story: Story, ranked: Named[]): Range[] {
  const acronyms = new Map<string, Range>()
  story.tokens.forEach(({ text }, at) => {
    if (acronyms.size < MOST_ACRONYMS && CODE.test(text))
      acronyms.set(text, { from: at, to: at + 1 })
  })
  const endings = ranked.slice(0, LEADERS).flatMap((phrase) => endingsOf(story, phrase))
  return [...acronyms.values(), ...endings]
}

/** With no score yet. Undefined where the words could be no tag. */
export function phraseAt(story: Story, range: Range): Named | undefined {
  const form = toCandidate(story, keysAt(story, range), 'article')
  if (!form?.ranges.length) return undefined
  const [text, type] = [spellPresent(story, form.ranges), typeOfRanges(story.tokens, form.ranges)]
  return { ...form, score: 0, text, type }
}

/** Whole words, and two tokens or more: a single one is an acronym or too little. */
function endingsOf({ tokens }: Story, { ranges, keys }: Named): Range[] {
  const whole = ranges.find(({ from, to }) => to - from === keys.length)
  if (!whole) return []
  return keys
    .map((_, i) => ({ from: whole.from + i, to: whole.to }))
    .slice(1, -1)
    .filter(({ from }) => tokens[from]!.startsWord)
}
