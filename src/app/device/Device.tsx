import { useState, type ReactNode } from 'react'
import { eraseBatch } from '../batch/store.ts'
import { eraseStories } from '../draft/saving.ts'
import { useEntry } from '../editor/entry.ts'
import { useMessages } from '../i18n/messages.ts'
import { Section } from '../shell/Section.tsx'
import { BackendChoice } from './BackendChoice.tsx'
import { Packs } from './Packs.tsx'
import { Persistence } from './Persistence.tsx'
import { Speed } from './Speed.tsx'
import './device.css'

export default function Device(): ReactNode {
  const t = useMessages()
  const [erased, setErased] = useState(false)

  async function erase(): Promise<void> {
    useEntry.setState({}, true)
    eraseStories()
    await eraseBatch()
    setErased(true)
  }

  return (
    <div className="page device">
      <Section heading={t.packs.heading} intro={t.packs.intro}>
        <Packs />
      </Section>
      <Section heading={t.persistence.heading} intro={t.persistence.intro}>
        <Persistence />
      </Section>
      <Section heading={t.speed.choice.heading} intro={t.speed.choice.intro}>
        <BackendChoice />
      </Section>
      <Section heading={t.speed.heading} intro={t.speed.intro}>
        <Speed />
      </Section>
      <Section heading={t.privacy.heading} intro={t.privacy.intro}>
        <div className="row">
          <button className="button danger" onClick={() => void erase()}>
            {t.privacy.erase}
          </button>
          <span aria-live="polite">{erased && t.privacy.erased}</span>
        </div>
      </Section>
    </div>
  )
}
