// The edits that editors can make to the rules. Every edit names only what it changes, so edits made
// in two places can be applied one after the other.

import { phraseIdentity } from '../text/phrases.ts'
import type { ListedTag, Rules, Verdicts } from './profile.ts'
import { idOf } from './rulebook.ts'

const ID = /\[\s*id\s*[:：]\s*([^\]]*?)\s*\]/i
const BETWEEN_ALIASES = /[;，；、]|(?<!\d),|,(?!\d)/

/** One tag a line, with its id if it has one, and after `=` its aliases: `TP.HCM [id: 42] = Sài Gòn`. */
export function parseVocabulary(text: string): ListedTag[] {
  return text.split(/[\r\n]+/).map((line) => {
    const [tag, ...rest] = line.replace(ID, '').split(/[=＝]/)
    const aliases = rest.flatMap((names) => names.split(BETWEEN_ALIASES))
    return { tag: tag!, aliases, ...idOf({ id: ID.exec(line)?.[1] || undefined }) }
  })
}

/** A name stands for one tag: the latest entry takes it, and takes in a tag that it names as an alias. */
export function withListed(rules: Rules, entries: readonly ListedTag[]): Rules {
  const tags = new Map<string, Omit<ListedTag, 'aliases'>>()
  const names = new Map<string, { name: string; owner: string }>()
  for (const { tag, aliases, id } of [...rules.vocabulary, ...entries]) {
    const owner = phraseIdentity(tag)
    if (!isTag(tag)) continue
    tags.set(owner, { ...tags.get(owner), tag: tidy(tag), ...idOf({ id }) })
    names.delete(owner)
    for (const [identity, name] of byIdentity(aliases.filter(isTag).map(tidy), String)) {
      if (identity === owner) continue
      names.set(identity, { name, owner })
      if (!tags.has(identity)) continue
      tags.set(owner, { ...idOf(tags.get(identity)), ...tags.get(owner)! })
      tags.delete(identity)
      for (const alias of names.values()) if (alias.owner === identity) alias.owner = owner
    }
  }
  const vocabulary = new Map(
    [...tags].map(([owner, tag]) => [owner, { ...tag, aliases: [] as string[] }]),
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

/**
 * Adds to the counts. A negative number takes a decision back. Each spelling has counts of its own,
 * so that it goes when the decision that brought it does.
 */
export function withVerdicts(rules: Rules, changes: readonly Verdicts[]): Rules {
  const verdicts = new Map(rules.verdicts.map((each) => [each.tag, each]))
  for (const change of changes.filter(({ tag }) => isTag(tag))) {
    const spelling = tidy(change.tag)
    const isTakenBack = change.accepts < 0 || change.rejects < 0
    const isAlike = ({ tag }: Verdicts): boolean => phraseIdentity(tag) === phraseIdentity(spelling)
    const before =
      verdicts.get(spelling) ?? (isTakenBack ? [...verdicts.values()].find(isAlike) : undefined)
    const tag = before?.tag ?? spelling
    const accepts = Math.max(0, (before?.accepts ?? 0) + change.accepts)
    const rejects = Math.max(0, (before?.rejects ?? 0) + change.rejects)
    if (accepts + rejects > 0) verdicts.set(tag, { tag, accepts, rejects })
    else verdicts.delete(tag)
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
