// The controlled vocabulary and the blocklist: two lists that are added to by the line.

import { useState, type ReactNode, type SyntheticEvent } from 'react'
import type { ListedTag } from '../../engine/api.ts'
import {
  EMPTY_PROFILE,
  parseVocabulary,
  withBlocked,
  withListed,
  withoutBlocked,
  withoutListed,
} from '../../engine/profile.ts'
import { splitTags } from '../../formats/tag-list.ts'
import { fold } from '../../text/fold.ts'
import { RemoveButton } from '../controls/RemoveButton.tsx'
import { useFormat } from '../i18n/format.ts'
import { useMessages } from '../i18n/messages.ts'
import { changeRules, useProfile } from './store.ts'

/** A longer list gets a search box, and shows only its latest matches. */
const MOST_SHOWN = 60

export function Vocabulary(): ReactNode {
  const { vocabulary: t, notices } = useMessages().profile
  const { vocabulary, listedOnly } = useProfile(({ profile = EMPTY_PROFILE }) => profile.rules)
  return (
    <>
      <TagList
        words={t}
        entries={vocabulary}
        onAdd={(text) => changeRules((rules) => withListed(rules, parseVocabulary(text)))}
        onRemove={(tag) => changeRules((rules) => withoutListed(rules, tag))}
      />
      <label className="row">
        <input
          type="checkbox"
          checked={listedOnly}
          disabled={vocabulary.length === 0 && !listedOnly}
          onChange={({ target: { checked } }) =>
            changeRules((rules) => ({ ...rules, listedOnly: checked }))
          }
        />
        {t.listedOnly}
      </label>
      {listedOnly && vocabulary.length === 0 && (
        <p className="callout">{notices['empty-vocabulary']}</p>
      )}
    </>
  )
}

export function Blocklist(): ReactNode {
  const t = useMessages().profile.blocklist
  const { blocklist } = useProfile(({ profile = EMPTY_PROFILE }) => profile.rules)
  return (
    <TagList
      words={t}
      entries={blocklist.map((tag) => ({ tag, aliases: [] }))}
      onAdd={(text) =>
        changeRules((rules) => withBlocked(rules, text.split('\n').flatMap(splitTags)))
      }
      onRemove={(tag) => changeRules((rules) => withoutBlocked(rules, tag))}
    />
  )
}

interface Props {
  words: Record<'heading' | 'label' | 'example' | 'add', string>
  entries: readonly ListedTag[]
  onAdd: (text: string) => void
  onRemove: (tag: string) => void
}

function TagList({ words, entries, onAdd, onRemove }: Props): ReactNode {
  const t = useMessages()
  const format = useFormat()
  const [typed, setTyped] = useState('')
  const [query, setQuery] = useState('')
  const isLong = entries.length > MOST_SHOWN
  const sought = isLong ? fold(query.trim()) : ''
  const matches = entries.filter(
    ({ tag, aliases }) => !sought || fold([tag, ...aliases].join('\n')).includes(sought),
  )

  function add(event: SyntheticEvent): void {
    event.preventDefault()
    onAdd(typed)
    setTyped('')
  }

  return (
    <div className="stack">
      <form className="rule-form" onSubmit={add}>
        <textarea
          className="input"
          aria-label={words.label}
          placeholder={words.example}
          spellCheck={false}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <button className="button" disabled={typed.trim() === ''}>
          {words.add}
        </button>
      </form>
      {isLong && (
        <input
          type="search"
          className="input"
          aria-label={t.profile.search(format.count(entries.length))}
          placeholder={t.profile.search(format.count(entries.length))}
          spellCheck={false}
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
      )}
      {matches.length > 0 && (
        <ul className="rule-list" aria-label={words.heading}>
          {matches.slice(-MOST_SHOWN).map(({ tag, aliases, id }) => (
            <li key={tag} className="chip">
              <span className="chip-text">
                {tag}
                {id !== undefined && <small> [id: {id}]</small>}
                {aliases.length > 0 && <small> = {aliases.join(', ')}</small>}
              </span>
              <RemoveButton label={t.tags.remove(tag)} onClick={() => onRemove(tag)} />
            </li>
          ))}
        </ul>
      )}
    </div>
  )
}
