import { BadgeCheck } from 'lucide-react'
import type { ReactNode } from 'react'
import { useMessages } from '../i18n/messages.ts'

/** Tells the newsroom's own tags from new ones. Without a profile there is nothing to tell. */
export function KnownMark({ known }: { known: boolean | undefined }): ReactNode {
  const t = useMessages().profile
  if (known === undefined) return null
  if (!known) return <small className="new-tag"> {t.new}</small>
  return (
    <small className="known-tag" title={t.known}>
      <BadgeCheck aria-hidden />
      <i className="unseen"> {t.known}</i>
    </small>
  )
}
