import { useInterfaceLanguage, type InterfaceLanguage } from '../shell/preferences.ts'
import { attention as enAttention } from './en/attention.ts'
import { explaining as enExplaining } from './en/explaining.ts'
import { extracting as enExtracting } from './en/extracting.ts'
import { profile as enProfile } from './en/profile.ts'
import { tagging as enTagging } from './en/tagging.ts'
import { attention as viAttention } from './vi/attention.ts'
import { explaining as viExplaining } from './vi/explaining.ts'
import { extracting as viExtracting } from './vi/extracting.ts'
import { profile as viProfile } from './vi/profile.ts'
import { tagging as viTagging } from './vi/tagging.ts'
import { attention as zhAttention } from './zh/attention.ts'
import { explaining as zhExplaining } from './zh/explaining.ts'
import { extracting as zhExtracting } from './zh/extracting.ts'
import { profile as zhProfile } from './zh/profile.ts'
import { tagging as zhTagging } from './zh/tagging.ts'

export type Messages = typeof enTagging &
  typeof enExplaining &
  typeof enExtracting & { attention: typeof enAttention; profile: typeof enProfile }

const MESSAGES: Record<InterfaceLanguage, Messages> = {
  en: {
    ...enTagging,
    ...enExplaining,
    ...enExtracting,
    attention: enAttention,
    profile: enProfile,
  },
  vi: {
    ...viTagging,
    ...viExplaining,
    ...viExtracting,
    attention: viAttention,
    profile: viProfile,
  },
  zh: {
    ...zhTagging,
    ...zhExplaining,
    ...zhExtracting,
    attention: zhAttention,
    profile: zhProfile,
  },
}

export function useMessages(): Messages {
  return MESSAGES[useInterfaceLanguage()]
}
