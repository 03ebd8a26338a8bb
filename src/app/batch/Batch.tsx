import { useEffect, useState, type ReactNode } from 'react'
import { DropZone } from '../controls/DropZone.tsx'
import { useFormat } from '../i18n/format.ts'
import { useMessages } from '../i18n/messages.ts'
import { useProfile } from '../profile/store.ts'
import { Section } from '../shell/Section.tsx'
import { BatchExport } from './BatchExport.tsx'
import { ColumnChooser } from './ColumnChooser.tsx'
import { hasFailed, isDue, isReviewed, mayRetry } from './entries.ts'
import { ReviewTable } from './ReviewTable.tsx'
import { addFiles, cancel, catchUp, clearBatch, resume } from './store.ts'
import { useBatch } from './table.ts'
import './batch.css'

export default function Batch(): ReactNode {
  const t = useMessages()
  const started = useBatch(({ sources }) => sources.length > 0)
  const isLoaded = useBatch((batch) => batch.isLoaded)
  const profile = useProfile((state) => state.profile)
  useEffect(() => void catchUp(), [profile])
  return (
    <div className="page">
      <Section heading={t.batch.heading} intro={t.batch.intro}>
        <DropZone
          label={t.batch.choose}
          compact={started}
          onFiles={(files) => void addFiles(files)}
        />
        {started ? (
          <>
            <Controls />
            <ColumnChooser />
            <ReviewTable />
          </>
        ) : (
          <p className="hint">{isLoaded ? t.batch.columnsHint : t.analysis.reading}</p>
        )}
      </Section>
    </div>
  )
}

function Controls(): ReactNode {
  const t = useMessages()
  const format = useFormat()
  const { sources, entries, reading, tagging, denied, secondsEach } = useBatch()
  const [exportFault, setExportFault] = useState<string>()
  const unread = reading ? 0 : sources.filter(({ isRead }) => !isRead).length
  const [waiting, failed] = [entries.filter(isDue).length, entries.filter(hasFailed).length]
  const working = tagging || reading
  const tally = t.batch.tally(
    format.count(entries.length - waiting - failed),
    format.count(entries.length),
  )
  const summary = failed > 0 ? `${tally} · ${t.batch.failures(failed)}` : tally
  const timeLeft = secondsEach && t.batch.timeLeft(format.duration(waiting * secondsEach))

  /** Tags can be found again, but an editor's decisions cannot. */
  function clear(): void {
    if (!entries.some(isReviewed) || confirm(t.batch.confirmClear)) clearBatch()
  }

  return (
    <div className="stack">
      <div className="row">
        <p className="batch-tally">
          {summary} <span className="hint">{reading ? t.batch.reading : tagging && timeLeft}</span>
        </p>
        {(working || waiting + unread > 0 || entries.some(mayRetry)) && (
          <button className="button" onClick={working ? cancel : () => void resume()}>
            {working ? t.batch.cancel : t.batch.resume}
          </button>
        )}
        <BatchExport onFault={setExportFault} />
        <button className="button" onClick={clear}>
          {t.batch.clear}
        </button>
      </div>
      <progress
        aria-label={t.batch.progress}
        value={entries.length - waiting}
        max={entries.length || 1}
      />
      {unread > 0 && <p className="callout">{t.batch.unread(unread)}</p>}
      {exportFault && (
        <p className="callout fault" role="alert">
          {exportFault}
        </p>
      )}
      {denied && <p className="callout fault">{t.batch.notSaved}</p>}
      <p className="unseen" aria-live="polite">
        {!working && t.batch.stopped(summary)}
      </p>
    </div>
  )
}
