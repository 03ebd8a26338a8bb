// What the command says about a profile.

import type { LearnedArchive, Profile, ProfileNotice } from '../engine/api.ts'
import { likelyDuplicates } from '../engine/duplicates.ts'
import { contributionsOf } from '../engine/profile.ts'
import { printable } from './terminal.ts'

export const PROFILE_NOTICES: Record<ProfileNotice, string> = {
  'empty-vocabulary':
    'The profile asks for listed tags only, but lists none, so every tag is offered.',
  'none-listed': 'The profile offers listed tags only, and an article that has none gets no tags.',
  'other-pack':
    'The profile was fitted to another model pack. Its tags and rules still apply; run `keylens learn` on its archive again for the best ranking.',
}

const EXAMPLES = 3

export function describeLearning(added: LearnedArchive[], given: number): string {
  const leftOut = added.reduce((left, { articles }) => left - articles, given)
  return linesOf([
    ...added.map(
      ({ tags, articles, language }) =>
        `Learned ${counted(tags.spellings.length, 'house tag')} from ${counted(articles, 'article')} (${language}).`,
    ),
    leftOut > 0 &&
      `Left out ${count(leftOut)} with no tags, another language or too much text, or learned already.`,
    ...added.flatMap(({ trial, ranking }) =>
      trial.articles === 0
        ? []
        : [
            `All F1@5 on ${count(trial.articles)} held-out articles: ${trial.before.toFixed(1)} before, ${trial.after.toFixed(1)} after.`,
            !ranking && 'Adjusting the ranking did not help, so it stays as it was.',
          ],
    ),
  ])
}

export function describeProfile(profile: Profile): string {
  const { vocabulary, blocklist, listedOnly } = profile.rules
  const duplicates = likelyDuplicates(profile).length
  return linesOf([
    ...contributionsOf(profile).map(({ archive: { name, articles, language }, newTags }, i) => {
      const examples =
        newTags.length > 0 ? `, such as ${newTags.slice(0, EXAMPLES).join(', ')}` : ''
      return `Archive ${i + 1}, ${name || 'unnamed'}: ${counted(articles, 'article')} (${language}), ${counted(newTags.length, 'new tag')}${examples}.`
    }),
    `Rules: ${count(vocabulary.length)} listed, ${count(blocklist.length)} blocked${listedOnly ? ', listed tags only' : ''}.`,
    duplicates > 0 && `Likely duplicates: ${count(duplicates)}. See them with --duplicates.`,
  ])
}

export function describeDuplicates(profile: Profile): string {
  return linesOf(likelyDuplicates(profile).map(([kept, alias]) => `${kept.tag} = ${alias.tag}`))
}

function linesOf(lines: (string | false)[]): string {
  return lines.map((line) => (line ? `${printable(line)}\n` : '')).join('')
}

function count(value: number): string {
  return value.toLocaleString('en')
}

function counted(value: number, noun: string): string {
  return `${count(value)} ${noun}${value === 1 ? '' : 's'}`
}
