import '@fontsource-variable/inter/wght.css'
import './shell/literata/literata.css'
import './shell/theme.css'
import './controls/controls.css'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { followDraft } from './analysis/store.ts'
import { keepStories } from './draft/saving.ts'
import { persistWork } from './offline/persistence.ts'
import { workOffline } from './offline/store.ts'
import { followDecisions } from './profile/feedback.ts'
import { keepProfile } from './profile/store.ts'
import { App } from './shell/App.tsx'

keepStories()
keepProfile()
persistWork()
followDecisions()
followDraft()
if (import.meta.env.PROD) workOffline()

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
)
