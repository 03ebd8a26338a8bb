// What editors have ruled: the edits that they can make, and the rules indexed for use. Every edit
// names only what it changes, so edits made in two places can be applied one after the other.

import { phraseIdentity } from '../text/phrases.ts'
import { indexOf } from '../sources/known-tags/known-tags.ts'
import { hashOf } from '../sources/known-tags/terms.ts'
import type { ListedTag, Rules, Verdicts } from './profile.ts'

export interface Rulebook {
  /** The vocabulary's tag for the identity of each of its names. */
  listed: Map<string, string>
  blocked: Set<string>
  verdicts: Map<string, Verdicts>
  /** The names to look for in every article, and their numbers by hash. */
  sought: string[]
  soughtIndex: Map<number, number>
}

export function openRules({ vocabulary, blocklist, verdicts }: Rules): Rulebook {
  const names = vocabulary.flatMap(({ tag, aliases }) =>
    [tag, ...aliases].map((name) => [name, tag] as const),
  )
  const sought = [
    ...names.map(([name]) => name),
    ...verdicts.filter(({ accepts, rejects }) => accepts > rejects).map(({ tag }) => tag),
  ]
  return {
    listed: new Map(names.map(([name, tag]) => [phraseIdentity(name), tag])),
    blocked: new Set(blocklist.map(phraseIdentity)),
    verdicts: byIdentity(verdicts, ({ tag }) => tag),
    sought,
    soughtIndex: indexOf(sought.map((name) => hashOf(phraseIdentity(name)))),
  }
}

/** One tag a line, and after `=` its aliases: `TP.HCM = TP HCM, Sài Gòn`. */
export function parseVocabulary(text: string): ListedTag[] {
  return text.split('\n').map((line) => {
    const [tag, ...rest] = line.split(/[=＝]/)
    return { tag: tag!, aliases: rest.flatMap((names) => names.split(/[,;，；、]/)) }
  })
}

/** A name stands for one tag: the latest entry takes it, and takes in a tag that it names as an alias. */
export function withListed(rules: Rules, entries: readonly ListedTag[]): Rules {
  const tags = new Map<string, string>()
  const names = new Map<string, { name: string; owner: string }>()
  for (const { tag, aliases } of [...rules.vocabulary, ...entries]) {
    const owner = phraseIdentity(tag)
    if (!isTag(tag)) continue
    tags.set(owner, tidy(tag))
    names.delete(owner)
    for (const [identity, name] of byIdentity(aliases.filter(isTag).map(tidy), String)) {
      if (identity === owner) continue
      names.set(identity, { name, owner })
      if (!tags.delete(identity)) continue
      for (const alias of names.values()) if (alias.owner === identity) alias.owner = owner
    }
  }
  const vocabulary = new Map(
    [...tags].map(([owner, tag]) => [owner, { tag, aliases: [] as string[] }]),
  )
  for (const { name, owner } of names.values()) vocabulary.get(owner)!.aliases.push(name)
  return { ...rules, vocabulary: [...vocabulary.values()] }
}

export function withoutListed(rules: Rules, tag: string): Rules {
  return { ...rules, vocabulary: rules.vocabulary.filter((entry) => entry.tag !== tag) }
}

export function withBlocked(rules: Rules, tags: readonly string[]): Rules {
  const blocked = byIdentity([...rules.blocklist, ...tags.filter(isTag).map(tidy)], String)
  return { ...rules, blocklist: [...blocked.values()] }
}

export function withoutBlocked(rules: Rules, tag: string): Rules {
  return { ...rules, blocklist: rules.blocklist.filter((blocked) => blocked !== tag) }
}

/** Adds to the counts. A negative number takes a decision back. */
export function withVerdicts(rules: Rules, changes: readonly Verdicts[]): Rules {
  const verdicts = byIdentity(rules.verdicts, ({ tag }) => tag)
  for (const change of changes.filter(({ tag }) => isTag(tag))) {
    const identity = phraseIdentity(change.tag)
    const before = verdicts.get(identity)
    const accepts = Math.max(0, (before?.accepts ?? 0) + change.accepts)
    const rejects = Math.max(0, (before?.rejects ?? 0) + change.rejects)
    const tag = before && change.accepts <= 0 ? before.tag : tidy(change.tag)
    if (accepts + rejects > 0) verdicts.set(identity, { tag, accepts, rejects })
    else verdicts.delete(identity)
  }
  return { ...rules, verdicts: [...verdicts.values()] }
}

function byIdentity<Item>(
  items: readonly Item[],
  nameOf: (item: Item) => string,
): Map<string, Item> {
  return new Map(items.map((item) => [phraseIdentity(nameOf(item)), item]))
}

function isTag(text: string): boolean {
  return /[\p{L}\p{N}]/u.test(text)
}

function tidy(text: string): string {
  return text.normalize().replace(/\s+/g, ' ').trim()
}
