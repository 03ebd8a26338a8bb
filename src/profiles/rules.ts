// The edits that editors can make to the rules. Every edit names only what it changes, so edits made
// in two places can be applied one after the other.

import { identityUnder, phraseIdentity } from '../text/phrases.ts'
import type { ListedTag, Rules, Verdicts } from './profile.ts'
import { idOf, isTag, mergeListed, tidy } from './vocabulary.ts'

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
  const tags = mergeListed([...rules.vocabulary, ...entries], asSpelled)
  return { ...rules, vocabulary: Array.from(tags.values(), ({ listed }) => listed) }
}

export function withoutListed(rules: Rules, tag: string): Rules {
  return { ...rules, vocabulary: rules.vocabulary.filter((entry) => entry.tag !== tag) }
}

export function withBlocked(rules: Rules, tags: readonly string[]): Rules {
  const names = [...rules.blocklist, ...tags.filter(isTag).map(tidy)]
  const blocked = new Map(names.map((name) => [asSpelled(name), name]))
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

/** Rules serve every language, so they keep a plural apart. `openRules` merges it where it is one. */
function asSpelled(name: string): string {
  return identityUnder(String, name)
}
