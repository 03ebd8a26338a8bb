// Asks which columns hold the title and the text, for one table with unknown headers at a time.

import { useId, useState, type ReactNode } from 'react'
import { columnsOf } from '../../formats/column-names.ts'
import { wordCount } from '../../formats/prose.ts'
import type { ColumnSample } from '../../formats/read.ts'
import { useMessages } from '../i18n/messages.ts'
import { isUnclear, type UnclearEntry } from './entries.ts'
import { chooseColumns } from './store.ts'
import { useBatch } from './table.ts'

const CHOSEN = ['title', 'body'] as const
type Chosen = Record<(typeof CHOSEN)[number], string>

export function ColumnChooser(): ReactNode {
  const entry = useBatch(({ entries, sources }) =>
    sources.every(({ isRead }) => isRead) ? entries.find(isUnclear) : undefined,
  )
  return entry && <Form key={entry.id} entry={entry} />
}

function Form({ entry }: { entry: UnclearEntry }): ReactNode {
  const t = useMessages()
  const id = useId()
  const { file, table, choices } = entry
  const [chosen, setChosen] = useState(() => guess(choices))
  return (
    <form
      className="callout column-chooser"
      aria-labelledby={id}
      onSubmit={(event) => {
        event.preventDefault()
        void chooseColumns(entry, chosen)
      }}
    >
      <strong id={id}>
        {t.batch.chooser.question(table?.sheet ? `${file} › ${table.sheet.name}` : file)}
      </strong>
      {CHOSEN.map((field) => (
        <label key={field}>
          {t.batch.chooser[field]}
          <select
            className="input"
            value={chosen[field]}
            onChange={({ target }) => setChosen({ ...chosen, [field]: target.value })}
          >
            <option value="">{t.batch.chooser.none}</option>
            {choices.map(({ name, sample }) => (
              <option key={name} value={name}>
                {sample ? `${name} — ${sample}` : name}
              </option>
            ))}
          </select>
        </label>
      ))}
      <button className="button primary" disabled={chosen.title === chosen.body}>
        {t.batch.chooser.read}
      </button>
    </form>
  )
}

/** Unless their names say, the text is the longest column of words and the title the next. */
function guess(choices: ColumnSample[]): Chosen {
  const names = choices.map(({ name }) => name)
  const longest = choices
    .filter(({ sample }) => wordCount(sample) > 0)
    .reverse()
    .sort((a, b) => b.sample.length - a.sample.length)
    .map(({ name }) => name)
  const [named] = columnsOf('title', names)
  const body = columnsOf('body', names)[0] ?? longest.find((name) => name !== named) ?? ''
  return { title: named ?? longest.find((name) => name !== body) ?? '', body }
}
