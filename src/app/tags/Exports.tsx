import { useState, type ReactNode } from 'react'
import { EXPORT_FORMATS, exportTags, type ExportFormat } from '../../formats/export.ts'
import { currentResult } from '../analysis/store.ts'
import { download } from '../controls/download.ts'
import { Menu } from '../controls/Menu.tsx'
import { useDraft } from '../draft/store.ts'
import { useMessages } from '../i18n/messages.ts'
import { finalTags } from './decisions.ts'

const COPIED = ['list', 'hashtags'] as const
const SAVED = ['json', 'csv', 'meta', 'jsonld', 'ninjs'] as const
const SHOWN_MS = 2500

export default function Exports({ hasOffers }: { hasOffers: boolean }): ReactNode {
  const t = useMessages()
  const disabled = useDraft(({ accepted }) => accepted.length === 0) && !hasOffers
  const [outcome, setOutcome] = useState('')

  async function copy(format: ExportFormat): Promise<void> {
    try {
      await navigator.clipboard.writeText(await write(format))
      setOutcome(t.exports.copied)
      setTimeout(() => setOutcome(''), SHOWN_MS)
    } catch {
      setOutcome(t.exports.copyDenied)
    }
  }

  return (
    <>
      <Menu
        label={t.exports.copy}
        disabled={disabled}
        actions={COPIED.map((format) => ({
          name: t.exports.formats[format],
          run: () => void copy(format),
        }))}
      />
      <Menu
        label={t.exports.save}
        disabled={disabled}
        actions={SAVED.map((format) => ({
          name: t.exports.formats[format],
          run: () => void save(format),
        }))}
      />
      <span className="hint" aria-live="polite">
        {outcome}
      </span>
    </>
  )
}

async function save(format: ExportFormat): Promise<void> {
  const { extension, mediaType } = EXPORT_FORMATS[format]
  const name = format === 'ninjs' ? 'tags.ninjs' : 'tags'
  download(name + extension, new Blob([await write(format)], { type: mediaType }))
}

async function write(format: ExportFormat): Promise<string> {
  const result = await currentResult()
  const draft = useDraft.getState()
  const language = result?.language ?? draft.language ?? 'und'
  return exportTags(format, {
    article: draft.article,
    language,
    keyphrases: finalTags(result, draft),
  })
}
