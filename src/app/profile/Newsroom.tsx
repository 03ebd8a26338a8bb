import type { ReactNode } from 'react'
import { useMessages } from '../i18n/messages.ts'
import { Section } from '../shell/Section.tsx'
import { Archive } from './Archive.tsx'
import { Duplicates } from './Duplicates.tsx'
import { ProfileFile } from './ProfileFile.tsx'
import { Blocklist, Vocabulary } from './Rules.tsx'
import './profile.css'

export default function Newsroom(): ReactNode {
  const { profile: t } = useMessages()
  return (
    <div className="page newsroom">
      <Section heading={t.archive.heading} intro={t.archive.intro}>
        <Archive />
      </Section>
      <Duplicates />
      <Section heading={t.vocabulary.heading} intro={t.vocabulary.intro}>
        <Vocabulary />
      </Section>
      <Section heading={t.blocklist.heading} intro={t.blocklist.intro}>
        <Blocklist />
      </Section>
      <Section heading={t.file.heading} intro={t.file.intro}>
        <ProfileFile />
      </Section>
    </div>
  )
}
