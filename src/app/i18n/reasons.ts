// The messages, with those of the views that explain. These load late, and the first paint does without.

import { useInterfaceLanguage, type InterfaceLanguage } from '../shell/preferences.ts'
import { attention as enAttention } from './en/attention.ts'
import { explaining as enExplaining } from './en/explaining.ts'
import { extracting as enExtracting } from './en/extracting.ts'
import { attention as viAttention } from './vi/attention.ts'
import { explaining as viExplaining } from './vi/explaining.ts'
import { extracting as viExtracting } from './vi/extracting.ts'
import { attention as zhAttention } from './zh/attention.ts'
import { explaining as zhExplaining } from './zh/explaining.ts'
import { extracting as zhExtracting } from './zh/extracting.ts'
import { MESSAGES, type Messages } from './messages.ts'

export type Reasons = Messages &
  typeof enExplaining &
  typeof enExtracting & { attention: typeof enAttention }

const REASONS: Record<InterfaceLanguage, Reasons> = {
  en: { ...MESSAGES.en, ...enExplaining, ...enExtracting, attention: enAttention },
  vi: { ...MESSAGES.vi, ...viExplaining, ...viExtracting, attention: viAttention },
  zh: { ...MESSAGES.zh, ...zhExplaining, ...zhExtracting, attention: zhAttention },
}

export function useReasons(): Reasons {
  return REASONS[useInterfaceLanguage()]
}
