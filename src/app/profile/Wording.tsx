import type { ReactNode } from 'react'
import type { Rules } from '../../engine/api.ts'
import { openRules } from '../../engine/profile.ts'
import { useMessages } from '../i18n/messages.ts'

interface Props {
  text: string
  rules?: Rules
  language?: string
}

/** A typed or accepted tag, as the newsroom's rules leave it. */
export function Wording({ text, rules, language }: Props): ReactNode {
  const t = useMessages()
  const { listed, refusal } = (rules && openRules(rules, language).ruleOn(text)) ?? {}
  if (!refusal) return listed?.tag ?? text
  return <s title={refusal === 'blocked' ? t.tags.blocked : t.profile.unlisted}>{text}</s>
}
