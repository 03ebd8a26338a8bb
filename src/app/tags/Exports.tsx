import { useState, type ReactNode } from 'react'
import { EXPORT_FORMATS, exportTags, tagsLeftOut, type ExportFormat } from '../../formats/export.ts'
import { download } from '../controls/download.ts'
import { Menu } from '../controls/Menu.tsx'
import { useDraft } from '../draft/store.ts'
import { useMessages } from '../i18n/messages.ts'
import { currentTagging } from './tagging.ts'

const COPIED = ['list', 'hashtags'] as const
const SAVED = ['json', 'csv', 'meta', 'jsonld', 'ninjs'] as const
const SHOWN_MS = 2500

export default function Exports({ hasOffers }: { hasOffers: boolean }): ReactNode {
  const t = useMessages()
  const disabled = useDraft(({ accepted }) => accepted.length === 0) && !hasOffers
  const [outcome, setOutcome] = useState('')
  const [leftOut, setLeftOut] = useState<{ format: ExportFormat; tags: string[]; from: unknown }>()
  const isCurrent = useDraft((draft) => draft === leftOut?.from)

  async function write(format: ExportFormat): Promise<string> {
    const tagging = await currentTagging()
    const tags = tagsLeftOut(format, tagging)
    setLeftOut(tags.length > 0 ? { format, tags, from: useDraft.getState() } : undefined)
    return exportTags(format, tagging)
  }

  async function save(format: ExportFormat): Promise<void> {
    const { extension, mediaType } = EXPORT_FORMATS[format]
    const name = format === 'ninjs' ? 'tags.ninjs' : 'tags'
    download(name + extension, new Blob([await write(format)], { type: mediaType }))
  }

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
      {leftOut && isCurrent && (
        <p className="callout" role="alert">
          {t.exports.leftOut[leftOut.format === 'meta' ? 'meta' : 'hashtags'](leftOut.tags)}
        </p>
      )}
    </>
  )
}
