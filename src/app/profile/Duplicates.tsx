// House tags that may name one thing. One click keeps a tag, and makes the other its alias.

import { useMemo, useState, type MouseEvent, type ReactNode } from 'react'
import type { Rules } from '../../engine/api.ts'
import { likelyDuplicates } from '../../engine/duplicates.ts'
import { openRules, withListed } from '../../engine/profile.ts'
import { useFormat } from '../i18n/format.ts'
import { useMessages } from '../i18n/messages.ts'
import { Section } from '../shell/Section.tsx'
import { changeRules, useProfile } from './store.ts'

const STEP = 8

export function Duplicates(): ReactNode {
  const t = useMessages().profile.duplicates
  const format = useFormat()
  const profile = useProfile((state) => state.profile)
  const pairs = useMemo(() => (profile ? likelyDuplicates(profile) : []), [profile])
  const [shown, setShown] = useState(STEP)
  if (pairs.length === 0) return null
  return (
    <Section heading={t.heading} intro={t.intro}>
      <ul className="duplicates" aria-label={t.heading}>
        {pairs.slice(0, shown).map((pair) => (
          <li key={`${pair[0].tag}\n${pair[1].tag}`}>
            {pair.map(({ tag, articles }, i) => {
              const alias = pair[1 - i]!.tag
              // The next pair slides under the pointer, so a double click counts once.
              const merge = ({ detail }: MouseEvent): void => {
                if (detail < 2) changeRules((rules) => withMerged(rules, tag, alias))
              }
              return (
                <button
                  key={tag}
                  className="button"
                  aria-label={t.keep(tag, alias)}
                  onClick={merge}
                >
                  {tag} <small>{format.count(articles)}</small>
                </button>
              )
            })}
          </li>
        ))}
      </ul>
      {pairs.length > shown && (
        <p>
          <button className="link-button" onClick={() => setShown(shown + 4 * STEP)}>
            {t.more(format.count(pairs.length - shown))}
          </button>
        </p>
      )}
    </Section>
  )
}

/** Either name may stand for a listed tag already, whose other names come along. */
function withMerged(rules: Rules, kept: string, alias: string): Rules {
  const listedAs = (name: string): string =>
    openRules(rules, 'und').ruleOn(name).listed?.tag ?? name
  return withListed(rules, [{ tag: listedAs(kept), aliases: [listedAs(alias)] }])
}
