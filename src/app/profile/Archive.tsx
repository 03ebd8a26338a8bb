// Learning from an archive: the place to drop it, the wait, and what came of it.

import type { ReactNode } from 'react'
import { FaultMessage } from '../analysis/FaultMessage.tsx'
import { ColumnForm } from '../controls/ColumnForm.tsx'
import { DropZone } from '../controls/DropZone.tsx'
import { useFormat } from '../i18n/format.ts'
import { useMessages } from '../i18n/messages.ts'
import { Archives } from './Archives.tsx'
import { takeFiles, useLearning } from './learning.ts'
import { useProfile } from './store.ts'

const PROBLEMS_SHOWN = 3

export function Archive(): ReactNode {
  const t = useMessages()
  const format = useFormat()
  const learned = useProfile(({ profile }) => profile?.learned)
  const { progress, cancel, fault, problems = [], leftOut = 0, unclear } = useLearning()
  return (
    <>
      {progress ? (
        <div className="stack">
          <div className="row learning">
            <strong>{t.profile.archive.stages[progress.stage]}</strong>
            <span className="hint">
              {progress.total > 0 &&
                `${format.count(progress.done)} / ${format.count(progress.total)}`}
            </span>
            <button className="button" onClick={cancel}>
              {t.batch.cancel}
            </button>
          </div>
          <progress aria-label={t.batch.progress} value={progress.done} max={progress.total || 1} />
        </div>
      ) : (
        <DropZone
          label={learned ? t.profile.archive.chooseAnother : t.profile.archive.choose}
          compact={learned !== undefined}
          onFiles={(files) => void takeFiles(files)}
        />
      )}
      {unclear && <ColumnForm key={unclear.file} {...unclear} asksTags onChoose={unclear.choose} />}
      {fault && !fault.startsWith('profile-') && <FaultMessage fault={fault} />}
      {problems.length > 0 && (
        <ul className="callout fault">
          {problems.slice(0, PROBLEMS_SHOWN).map(({ file, number, code, problem }, i) => (
            <li key={i}>
              {number === undefined ? file : `${file}, ${t.batch.row(number)}`}:{' '}
              {t.batch.problem(code ?? 'bad-row', problem)}
            </li>
          ))}
          {problems.length > PROBLEMS_SHOWN && <li>{t.batch.failures(problems.length)}</li>}
        </ul>
      )}
      <div className="stack" aria-live="polite">
        {learned ? <Archives /> : <p className="hint">{t.profile.archive.hint}</p>}
        {leftOut > 0 && <p className="hint">{t.profile.archive.leftOut(format.count(leftOut))}</p>}
      </div>
    </>
  )
}
