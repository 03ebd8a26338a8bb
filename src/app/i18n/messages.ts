import { usePreferences, type InterfaceLanguage } from '../shell/preferences.ts'
import { explaining as enExplaining } from './en/explaining.ts'
import { tagging as enTagging } from './en/tagging.ts'
import { explaining as viExplaining } from './vi/explaining.ts'
import { tagging as viTagging } from './vi/tagging.ts'
import { explaining as zhExplaining } from './zh/explaining.ts'
import { tagging as zhTagging } from './zh/tagging.ts'

export type Messages = typeof enTagging & typeof enExplaining

const MESSAGES: Record<InterfaceLanguage, Messages> = {
  en: { ...enTagging, ...enExplaining },
  vi: { ...viTagging, ...viExplaining },
  zh: { ...zhTagging, ...zhExplaining },
}

export function useMessages(): Messages {
  return usePreferences(({ ui }) => MESSAGES[ui])
}
