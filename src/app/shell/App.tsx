import {
  lazy,
  Suspense,
  useEffect,
  useLayoutEffect,
  type ComponentType,
  type ReactNode,
} from 'react'
import { Desk } from '../desk/Desk.tsx'
import { useMessages } from '../i18n/messages.ts'
import { isProfileFile } from '../profile/store.ts'
import { Boundary } from './Boundary.tsx'
import { keepFocus } from './keep-focus.ts'
import { Masthead } from './Masthead.tsx'
import { Notices } from './Notices.tsx'
import { usePreferences } from './preferences.ts'
import { currentPage, goTo, usePage, type Page } from './route.ts'
import './shell.css'

const VIEWS: Record<Page, ComponentType> = {
  desk: Desk,
  attention: lazy(() => import('../attention/Attention.tsx')),
  compare: lazy(() => import('../compare/Compare.tsx')),
  tour: lazy(() => import('../tour/Tour.tsx')),
  batch: lazy(() => import('../batch/Batch.tsx')),
  newsroom: lazy(() => import('../profile/Newsroom.tsx')),
  device: lazy(() => import('../device/Device.tsx')),
}

export function App(): ReactNode {
  const t = useMessages()
  const { ui, theme } = usePreferences()
  const page = usePage()
  const View = VIEWS[page]

  useLayoutEffect(() => {
    document.documentElement.lang = ui
    document.documentElement.dataset.theme = theme
  }, [ui, theme])
  useLayoutEffect(() => {
    scrollTo(0, 0)
  }, [page])
  useEffect(acceptDroppedFiles, [])
  useEffect(keepFocus, [])

  return (
    <>
      <title>{page === 'desk' ? 'Keylens' : `${t.pages[page]} · Keylens`}</title>
      <Masthead page={page} />
      <main>
        <Boundary key={page}>
          <Suspense>
            <View />
          </Suspense>
        </Boundary>
      </main>
      <Notices />
    </>
  )
}

/** Files may be dropped on any page. Left alone, the browser would navigate to them. */
function acceptDroppedFiles(): () => void {
  const listening = new AbortController()
  const onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return
    event.preventDefault()
    const files = [...event.dataTransfer.files]
    if (event.type !== 'drop') return
    if (currentPage() === 'newsroom' || files.some(isProfileFile)) {
      goTo('newsroom')
      void import('../profile/learning.ts').then(({ takeFiles }) => takeFiles(files))
    } else {
      goTo('batch')
      void import('../batch/store.ts').then(({ addFiles }) => addFiles(files))
    }
  }
  addEventListener('dragover', onDrag, listening)
  addEventListener('drop', onDrag, listening)
  return () => listening.abort()
}
