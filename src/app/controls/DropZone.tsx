// A place to choose files of articles. Dropping them is handled for the whole page, in App.tsx.

import { FileUp } from 'lucide-react'
import type { ReactNode } from 'react'
import './drop-zone.css'

/** Set in vite.config.ts. */
declare const READABLE_EXTENSIONS: string[]

interface Props {
  label: string
  compact: boolean
  onFiles: (files: File[]) => void
}

export function DropZone({ label, compact, onFiles }: Props): ReactNode {
  return (
    <label className="drop-zone" data-compact={compact}>
      <FileUp aria-hidden />
      <strong>{label}</strong>
      <span className="hint">{READABLE_EXTENSIONS.join(' ')}</span>
      <input
        type="file"
        className="unseen"
        multiple
        accept={READABLE_EXTENSIONS.join()}
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])])
          target.value = '' // so that the same file can be chosen again
        }}
      />
    </label>
  )
}
