// Keeps a view that fails to load or draw from taking the whole page with it.

import { Component, type ReactNode } from 'react'
import { useMessages } from '../i18n/messages.ts'

export class Boundary extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false }

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true }
  }

  override render(): ReactNode {
    return this.state.failed ? <Failure /> : this.props.children
  }
}

function Failure(): ReactNode {
  const t = useMessages()
  return (
    <div className="callout fault" role="alert">
      <p>{t.shell.viewFailed}</p>
      <button className="button" onClick={() => location.reload()}>
        {t.shell.reload}
      </button>
    </div>
  )
}
