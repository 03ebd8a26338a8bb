// What the language's lists and the pack know of a name: its other forms, and the places within it.

import type { Reader } from '../languages/language.ts'
import { entriesOf } from '../languages/wording.ts'
import { findTag, spotTags } from '../sources/known-tags/known-tags.ts'
import { pairHash } from '../sources/lore.ts'
import { KEYPHRASE_TYPES, type KeyphraseType } from '../text/standard.ts'
import type { Pairing } from './pairing.ts'

/** Of identities. */
interface Lists {
  aliases: string[][]
  within: Map<string, string[]>
  notNames: Set<string>
}

export const NAMED: readonly KeyphraseType[] = ['person', 'place', 'organisation']

const lists = new WeakMap<Reader, Lists>()
const spotted = new WeakMap<Pairing, string[]>()

function listsOf({ story: { reader, identityOf }, wording }: Pairing): Lists {
  const identitiesIn = (entry: string): string[] =>
    entry.split(/[=>/]/).map((form) => identityOf(reader.keysOf(form)))
  if (!lists.has(reader)) {
    const places = entriesOf(wording.within).map(identitiesIn)
    lists.set(reader, {
      aliases: entriesOf(wording.aliases).map(identitiesIn),
      within: new Map(places.map(([whole, ...parts]) => [whole!, parts])),
      notNames: new Set(entriesOf(wording.notNames).flatMap(identitiesIn)),
    })
  }
  return lists.get(reader)!
}

export function namesNothing(pairing: Pairing, identity: string): boolean {
  return listsOf(pairing).notNames.has(identity)
}

export function aliasesOf(pairing: Pairing, identity: string): string[] {
  return listsOf(pairing)
    .aliases.filter((forms) => forms.includes(identity))
    .flat()
}

export function placesWithin(pairing: Pairing, identity: string): string[] {
  const withAliases = (place: string): string[] => [place, ...aliasesOf(pairing, place)]
  return withAliases(identity)
    .flatMap((form) => listsOf(pairing).within.get(form) ?? [])
    .flatMap(withAliases)
}

/**
 * The story's phrases that the pack's lessons gave as one tag with the name. A mere part of the name
 * does not count, since it may be part of another.
 */
export function knownAliasesIn(pairing: Pairing, identity: string): string[] {
  const { story, models } = pairing
  if (!models || typeKnownFor(pairing, identity) === undefined) return []
  const { known, aliases } = models.ranker.lore
  if (!spotted.has(pairing)) {
    const spellings = [...spotTags(known.tagIndex, story).keys()].map(
      (tag) => known.spellings[tag]!,
    )
    spotted.set(
      pairing,
      spellings.map((spelling) => story.identityOf(story.reader.keysOf(spelling))),
    )
  }
  return spotted
    .get(pairing)!
    .filter((other) => !identity.includes(other) && aliases.has(pairHash(identity, other)))
}

export function isKnownName(pairing: Pairing, identity: string): boolean {
  return NAMED.some((type) => type === typeKnownFor(pairing, identity))
}

/** Undefined unless the pack knows the phrase as a tag. */
export function typeKnownFor({ models }: Pairing, identity: string): KeyphraseType | undefined {
  const known = models?.ranker.lore.known
  const tag = known && findTag(known, identity)
  return tag === undefined ? undefined : KEYPHRASE_TYPES[known!.types[tag]!]
}
