import { useInterfaceLanguage, type InterfaceLanguage } from '../shell/preferences.ts'
import { explaining as enExplaining } from './en/explaining.ts'
import { extracting as enExtracting } from './en/extracting.ts'
import { profile as enProfile } from './en/profile.ts'
import { tagging as enTagging } from './en/tagging.ts'
import { explaining as viExplaining } from './vi/explaining.ts'
import { extracting as viExtracting } from './vi/extracting.ts'
import { profile as viProfile } from './vi/profile.ts'
import { tagging as viTagging } from './vi/tagging.ts'
import { explaining as zhExplaining } from './zh/explaining.ts'
import { extracting as zhExtracting } from './zh/extracting.ts'
import { profile as zhProfile } from './zh/profile.ts'
import { tagging as zhTagging } from './zh/tagging.ts'

export type Messages = typeof enTagging &
  typeof enExplaining &
  typeof enExtracting & { profile: typeof enProfile }

const MESSAGES: Record<InterfaceLanguage, Messages> = {
  en: { ...enTagging, ...enExplaining, ...enExtracting, profile: enProfile },
  vi: { ...viTagging, ...viExplaining, ...viExtracting, profile: viProfile },
  zh: { ...zhTagging, ...zhExplaining, ...zhExtracting, profile: zhProfile },
}

export function useMessages(): Messages {
  return MESSAGES[useInterfaceLanguage()]
}
