// The rules, indexed for use. Suggested, typed and accepted tags all meet them through `ruleOn`.

import { stemOf } from '../languages/index.ts'
import { indexOf, type HashIndex } from '../sources/known-tags/hash-index.ts'
import { hashOf } from '../sources/known-tags/terms.ts'
import { identityUnder, type Stem } from '../text/phrases.ts'
import { means } from './acronyms.ts'
import { cached } from './cached.ts'
import type { ListedTag, Rules, Verdicts } from './profile.ts'
import { idOf, mergeListed } from './vocabulary.ts'

export interface Ruling {
  /** Equal for all the names of one tag. */
  identity: string
  listed?: ListedTag
  /** The name under which it is listed: the tag or one of its aliases. */
  name?: string
  refusal?: 'blocked' | 'unlisted'
}

export interface Rulebook {
  ruleOn: (text: string, identity?: string) => Ruling
  /** For a ruling's identity: the decisions under all its names, and the one most often accepted. */
  verdicts: Map<string, Verdicts>
  /** The names to look for in every article, and their numbers by hash. */
  sought: string[]
  soughtIndex: HashIndex
}

/** Indexed apart from the rest, since it is large and outlives every click at the desk. */
const namesIn = cached((vocabulary: Rules['vocabulary']) =>
  cached((stem: Stem) => {
    const names = new Map<string, Ruling & { name: string }>()
    const tags = mergeListed(vocabulary, (name) => identityUnder(stem, name))
    for (const [identity, { listed, aliases }] of tags)
      for (const [key, name] of [[identity, listed.tag], ...aliases] as const)
        names.set(key, { identity, listed, name })
    return names
  }),
)

const rulebooksOf = cached((rules: Rules) => cached((stem: Stem) => toRulebook(rules, stem)))

/** For the tags of a story in `language`, which decides whether a plural is a tag of its own. */
export function openRules(rules: Rules, language?: string): Rulebook {
  return rulebooksOf(rules)(stemOf(language))
}

function toRulebook(rules: Rules, stem: Stem): Rulebook {
  const names = namesIn(rules.vocabulary)(stem)
  function resolve(text: string, identity = identityUnder(stem, text)): Ruling {
    const entry = names.get(identity)
    return entry && means(text, entry.name) ? entry : { identity }
  }

  // To block any name of a tag is to block the tag.
  const blocked = new Map(rules.blocklist.map((name) => [resolve(name).identity, name]))
  function ruleOn(text: string, identity?: string): Ruling {
    const ruling = resolve(text, identity)
    const ban = blocked.get(ruling.identity)
    if (ban !== undefined && (ruling.listed || means(text, ban)))
      return { ...ruling, refusal: 'blocked' }
    return isListedOnly(rules) && !ruling.listed ? { ...ruling, refusal: 'unlisted' } : ruling
  }

  const verdicts = new Map<string, Verdicts>()
  for (const { tag, accepts, rejects } of rules.verdicts.toSorted(
    (a, b) => a.accepts - b.accepts,
  )) {
    const { identity } = resolve(tag)
    const sum = verdicts.get(identity) ?? { accepts: 0, rejects: 0 }
    verdicts.set(identity, { tag, accepts: sum.accepts + accepts, rejects: sum.rejects + rejects })
  }

  const sought = new Map(
    [...verdicts]
      .filter(([, { accepts, rejects }]) => accepts > rejects)
      .map(([, { tag }]) => [identityUnder(stem, tag), tag]),
  )
  for (const [identity, { name }] of names) sought.set(identity, name)
  const soughtIndex = indexOf(Array.from(sought.keys(), (identity) => hashOf(identity)))
  return { ruleOn, verdicts, sought: [...sought.values()], soughtIndex }
}

/** With an empty vocabulary the rule waits, since it would refuse every tag. */
export function isListedOnly({ listedOnly, vocabulary }: Rules): boolean {
  return listedOnly && vocabulary.length > 0
}

/** Drops the tags that the rules refuse, and gives the others their listed wording and id. */
export function underRules<Tag extends { text: string }>(
  tags: readonly Tag[],
  rules: Rules | undefined,
  language?: string,
): (Tag & { id?: string })[] {
  if (!rules) return [...tags]
  const ruled = new Map<string, Tag>()
  for (const tag of tags) {
    const { listed, refusal } = openRules(rules, language).ruleOn(tag.text)
    const text = listed?.tag ?? tag.text
    if (!refusal && !ruled.has(text)) ruled.set(text, { ...tag, text, ...idOf(listed) })
  }
  return [...ruled.values()]
}
