import { Moon, Sun } from 'lucide-react'
import type { ReactNode } from 'react'
import { useAnalysis } from '../analysis/store.ts'
import { IconButton } from '../controls/IconButton.tsx'
import { useSaving } from '../draft/saving.ts'
import { useMessages } from '../i18n/messages.ts'
import { isReadyOffline, useOffline } from '../offline/store.ts'
import { mayPass } from '../worker/client.ts'
import {
  INTERFACE_LANGUAGES,
  prefer,
  usePreferences,
  type InterfaceLanguage,
} from './preferences.ts'
import { PAGES, type Page } from './route.ts'

export function Masthead({ page }: { page: Page }): ReactNode {
  const t = useMessages()
  const { ui, theme } = usePreferences()
  const otherTheme = theme === 'dark' ? 'light' : 'dark'
  return (
    <header className="masthead">
      <h1>
        <span>Key</span>lens
      </h1>
      <nav>
        {PAGES.map((name) => (
          <a key={name} href={`#${name}`} aria-current={name === page ? 'page' : undefined}>
            {t.pages[name]}
          </a>
        ))}
      </nav>
      <Status />
      <div className="masthead-settings">
        <select
          className="quiet-select"
          aria-label={t.shell.interfaceLanguage}
          value={ui}
          onChange={({ target }) => prefer('ui', target.value as InterfaceLanguage)}
        >
          {Object.entries(INTERFACE_LANGUAGES).map(([code, name]) => (
            <option key={code} value={code} lang={code}>
              {name}
            </option>
          ))}
        </select>
        <IconButton
          icon={otherTheme === 'dark' ? Moon : Sun}
          label={t.shell.theme[otherTheme]}
          onClick={() => prefer('theme', otherTheme)}
        />
      </div>
    </header>
  )
}

function Status(): ReactNode {
  const t = useMessages()
  const backend = useAnalysis((analysis) => analysis.backend)
  const failed = useAnalysis(({ fault }) => fault !== undefined)
  const unsaved = useSaving(({ denied }) => denied)
  const lacksModel = useAnalysis(({ fault }) => mayPass(fault))
  const offline = useOffline(isReadyOffline) && !lacksModel
  return (
    <output className="status" data-running={backend !== undefined}>
      {backend
        ? t.shell.runningOn(t.backends[backend])
        : failed
          ? t.shell.stopped
          : t.shell.starting}
      {unsaved ? ` · ${t.shell.notSaved}` : offline && ` · ${t.shell.offlineReady}`}
    </output>
  )
}
