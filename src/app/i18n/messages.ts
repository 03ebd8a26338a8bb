import { useInterfaceLanguage, type InterfaceLanguage } from '../shell/preferences.ts'
import { choosing as enChoosing } from './en/choosing.ts'
import { profile as enProfile } from './en/profile.ts'
import { tagging as enTagging } from './en/tagging.ts'
import { choosing as viChoosing } from './vi/choosing.ts'
import { profile as viProfile } from './vi/profile.ts'
import { tagging as viTagging } from './vi/tagging.ts'
import { choosing as zhChoosing } from './zh/choosing.ts'
import { profile as zhProfile } from './zh/profile.ts'
import { tagging as zhTagging } from './zh/tagging.ts'

export type Messages = typeof enTagging & typeof enChoosing & { profile: typeof enProfile }

export const MESSAGES: Record<InterfaceLanguage, Messages> = {
  en: { ...enTagging, ...enChoosing, profile: enProfile },
  vi: { ...viTagging, ...viChoosing, profile: viProfile },
  zh: { ...zhTagging, ...zhChoosing, profile: zhProfile },
}

export function useMessages(): Messages {
  return MESSAGES[useInterfaceLanguage()]
}
