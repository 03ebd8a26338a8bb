// Makes a vocabulary of entries that may repeat or name each other.

import type { ListedTag } from './profile.ts'

interface Merged {
  listed: ListedTag
  /** Its aliases, by identity. */
  aliases: Map<string, string>
}

/** By the identity of each tag. The latest entry takes a name, and any tag that it names as an alias. */
export function mergeListed(
  entries: readonly ListedTag[],
  identify: (name: string) => string,
): Map<string, Merged> {
  const tags = new Map<string, Omit<ListedTag, 'aliases'>>()
  const names = new Map<string, { name: string; owner: string }>()
  for (const { tag, aliases, id } of entries.filter((entry) => isTag(entry.tag))) {
    const owner = identify(tag)
    tags.set(owner, { ...tags.get(owner), tag: tidy(tag), ...idOf({ id }) })
    names.delete(owner)
    for (const name of aliases.filter(isTag).map(tidy)) {
      const identity = identify(name)
      if (identity === owner) continue
      names.set(identity, { name, owner })
      if (!tags.has(identity)) continue
      tags.set(owner, { ...idOf(tags.get(identity)), ...tags.get(owner)! })
      tags.delete(identity)
      for (const alias of names.values()) if (alias.owner === identity) alias.owner = owner
    }
  }
  const owned = new Map(Array.from(tags.keys(), (owner) => [owner, new Map<string, string>()]))
  for (const [identity, { name, owner }] of names) owned.get(owner)!.set(identity, name)
  return new Map(
    Array.from(owned, ([owner, aliases]) => [
      owner,
      { listed: { ...tags.get(owner)!, aliases: [...aliases.values()] }, aliases },
    ]),
  )
}

export function idOf(listed: Pick<ListedTag, 'id'> | undefined): { id?: string } {
  return listed?.id === undefined ? {} : { id: listed.id }
}

export function isTag(text: string): boolean {
  return /[\p{L}\p{N}]/u.test(text)
}

export function tidy(text: string): string {
  return text.normalize().replace(/\s+/g, ' ').trim()
}
