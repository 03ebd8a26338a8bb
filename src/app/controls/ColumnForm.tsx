// Asks which columns of a table hold the title, the text and, for an archive, the tags.

import { useId, useState, type ReactNode } from 'react'
import { columnsOf } from '../../formats/column-names.ts'
import { wordCount } from '../../formats/prose.ts'
import type { BadRow, ColumnSample } from '../../formats/read.ts'
import { splitTags } from '../../formats/tag-list.ts'
import { useMessages } from '../i18n/messages.ts'
import './column-form.css'

const ROLES = ['title', 'body', 'tags'] as const
/** In words. */
const LONGEST_TAG = 6

interface Chosen {
  title: string
  body: string
  tags?: string
}

interface Props extends Pick<BadRow, 'table'> {
  file: string
  choices: ColumnSample[]
  asksTags?: boolean
  onChoose: (columns: Chosen) => void
}

export function ColumnForm({ file, table, choices, asksTags, onChoose }: Props): ReactNode {
  const t = useMessages()
  const id = useId()
  const [chosen, setChosen] = useState(() => guess(choices, asksTags))
  return (
    <form
      className="callout column-chooser"
      aria-labelledby={id}
      onSubmit={(event) => {
        event.preventDefault()
        onChoose(chosen)
      }}
    >
      <strong id={id}>
        {t.batch.chooser.question(table?.sheet ? `${file} › ${table.sheet.name}` : file)}
      </strong>
      {ROLES.filter((role) => role in chosen).map((field) => (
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
      <button
        className="button primary"
        disabled={chosen.title === chosen.body || chosen.tags === ''}
      >
        {t.batch.chooser.read}
      </button>
    </form>
  )
}

/**
 * Unless their names say, the tags are the column whose cell is the longest list of short items, the
 * text is the longest column of words and the title the next.
 */
function guess(choices: ColumnSample[], asksTags = false): Chosen {
  const names = choices.map(({ name }) => name)
  const list = choices
    .map(({ name, sample }) => ({ name, items: splitTags(sample) }))
    .filter(
      ({ items }) => items.length > 1 && items.every((item) => wordCount(item) <= LONGEST_TAG),
    )
    .sort((a, b) => b.items.length - a.items.length)[0]
  const tags = asksTags ? (columnsOf('tags', names)[0] ?? list?.name ?? '') : undefined
  const longest = choices
    .filter(({ name, sample }) => wordCount(sample) > 0 && name !== tags)
    .reverse()
    .sort((a, b) => b.sample.length - a.sample.length)
    .map(({ name }) => name)
  const [named] = columnsOf('title', names)
  const body = columnsOf('body', names)[0] ?? longest.find((name) => name !== named) ?? ''
  const title = named ?? longest.find((name) => name !== body) ?? ''
  return { title, body, ...(asksTags && { tags }) }
}
