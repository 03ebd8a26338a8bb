// Thousands of rows, of which only those on screen are drawn.

import { useWindowVirtualizer } from '@tanstack/react-virtual'
import { memo, useState, type ReactNode } from 'react'
import type { Keyphrase, Rules } from '../../engine/api.ts'
import type { ExportedTag } from '../../formats/export.ts'
import { sectionName } from '../../formats/section-names.ts'
import { fold } from '../../text/fold.ts'
import { nameOf } from '../draft/draft.ts'
import { useDraft } from '../draft/store.ts'
import { useMessages } from '../i18n/messages.ts'
import { KnownMark } from '../profile/KnownMark.tsx'
import { useProfile } from '../profile/store.ts'
import { usePreferences } from '../shell/preferences.ts'
import { finalSections } from '../tags/decisions.ts'
import { articleOf, hasFailed, isReviewed, isWaiting, tableRowOf, tagsOf } from './entries.ts'
import type { Entry } from './entries.ts'
import { openAtDesk } from './store.ts'
import { useBatch } from './table.ts'

const ROW_HEIGHT = 64

export function ReviewTable(): ReactNode {
  const t = useMessages()
  const entries = useBatch((batch) => batch.entries)
  const rules = useProfile(({ profile }) => profile?.rules)
  const ui = usePreferences((preferences) => preferences.ui)
  const openId = useDraft(({ id }) => id)
  const [query, setQuery] = useState('')
  const [failedOnly, setFailedOnly] = useState(false)
  const [body, setBody] = useState<HTMLElement | null>(null)

  const sought = fold(query.trim())
  const shown = entries.filter(
    (entry) =>
      (!failedOnly || hasFailed(entry)) &&
      (!sought ||
        searchText(entry, rules).includes(sought) ||
        fold(sectionOf(entry, ui)).includes(sought)),
  )
  // oxlint-disable-next-line react/incompatible-library -- nothing of it is passed to a memoised view
  const virtualizer = useWindowVirtualizer({
    count: shown.length,
    estimateSize: () => ROW_HEIGHT,
    overscan: 8,
    scrollMargin: body ? body.getBoundingClientRect().top + scrollY : 0,
  })
  const items = virtualizer.getVirtualItems()
  const { scrollMargin } = virtualizer.options
  const above = (items[0]?.start ?? scrollMargin) - scrollMargin
  const below = virtualizer.getTotalSize() - ((items.at(-1)?.end ?? scrollMargin) - scrollMargin)

  return (
    <div className="stack">
      <div className="row batch-filters">
        <input
          type="search"
          className="input"
          aria-label={t.batch.search}
          placeholder={t.batch.search}
          spellCheck={false}
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
        <label className="row">
          <input
            type="checkbox"
            checked={failedOnly}
            onChange={({ target }) => setFailedOnly(target.checked)}
          />
          {t.batch.failedOnly}
        </label>
      </div>
      <table className="review" aria-label={t.batch.heading} aria-rowcount={shown.length + 1}>
        <thead>
          <tr aria-rowindex={1}>
            {t.batch.columns.map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody ref={setBody}>
          <tr aria-hidden style={{ height: above }} />
          {items.map(({ index }) => (
            <tr
              key={shown[index]!.id}
              ref={virtualizer.measureElement}
              data-index={index}
              aria-rowindex={index + 2}
              aria-current={shown[index]!.id === openId}
            >
              <RowCells entry={shown[index]!} rules={rules} />
            </tr>
          ))}
          <tr aria-hidden style={{ height: below }} />
        </tbody>
      </table>
    </div>
  )
}

const RowCells = memo(function RowCells({
  entry,
  rules,
}: {
  entry: Entry
  rules?: Rules
}): ReactNode {
  const t = useMessages()
  const ui = usePreferences((preferences) => preferences.ui)
  const row = tableRowOf(entry, rules, t)
  return (
    <>
      <td className="hint">
        {entry.file}
        <div>{entry.number !== undefined && t.batch.row(entry.number)}</div>
      </td>
      <td>
        {'article' in entry && (
          <button className="review-title" title={t.batch.open} onClick={() => openAtDesk(entry)}>
            {nameOf(articleOf(entry)) || t.headlines.untitled}
          </button>
        )}
        {isReviewed(entry) && <div className="hint">{t.batch.reviewed}</div>}
      </td>
      <td className="review-section">{sectionOf(entry, ui)}</td>
      <td>
        {'problem' in row ? (
          <p className={isWaiting(entry) ? 'hint' : 'review-problem'}>{row.problem}</p>
        ) : (
          <ul className="review-tags" lang={row.language}>
            {row.keyphrases.map(({ text, kind, type, known }: ExportedTag & Partial<Keyphrase>) => (
              <li key={text} className={kind}>
                {text}
                <KnownMark known={known} />
                {type !== 'topic' && <small> {t.tags.types[type]}</small>}
              </li>
            ))}
          </ul>
        )}
        {'analysis' in entry && entry.analysis?.notice && (
          <p className="hint">{t.analysis.notices[entry.analysis.notice]}</p>
        )}
      </td>
    </>
  )
})

function sectionOf(entry: Entry, language: string): string {
  const [section] = 'article' in entry ? finalSections(entry.analysis?.sections, entry.review) : []
  return section ? sectionName(section.id, language) : ''
}

const searchTexts = new WeakMap<Entry, { rules?: Rules; text: string }>()

function searchText(entry: Entry, rules: Rules | undefined): string {
  const known = searchTexts.get(entry)
  if (known && known.rules === rules) return known.text
  const parts =
    'article' in entry
      ? [nameOf(articleOf(entry)), ...(tagsOf(entry, rules) ?? []).map(({ text }) => text)]
      : []
  const text = fold([entry.file, ...parts].join('\n'))
  searchTexts.set(entry, { rules, text })
  return text
}
