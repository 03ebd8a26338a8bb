import type { ReactNode } from 'react'
import { openRules } from '../../engine/profile.ts'
import { useMessages } from '../i18n/messages.ts'
import { useProfile } from './store.ts'

/** A typed or accepted tag, as the newsroom's rules leave it. */
export function Wording({ text }: { text: string }): ReactNode {
  const t = useMessages()
  const rules = useProfile(({ profile }) => profile?.rules)
  const { listed, refusal } = (rules && openRules(rules).ruleOn(text)) ?? {}
  if (!refusal) return listed?.tag ?? text
  return <s title={refusal === 'blocked' ? t.tags.blocked : t.profile.unlisted}>{text}</s>
}
