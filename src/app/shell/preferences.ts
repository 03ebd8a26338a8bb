// The interface language and the theme. Losing them costs nothing, so denied storage is ignored.

import { createContext, use } from 'react'
import { create } from 'zustand'

export const INTERFACE_LANGUAGES = { en: 'English', vi: 'Tiếng Việt', zh: '中文' } as const
export type InterfaceLanguage = keyof typeof INTERFACE_LANGUAGES

const THEMES = ['light', 'dark'] as const

interface Preferences {
  ui: InterfaceLanguage
  theme: (typeof THEMES)[number]
}

const wishes = [
  new URLSearchParams(location.search).get('ui'),
  recall('ui'),
  ...navigator.languages,
]

export const usePreferences = create<Preferences>(() => ({
  ui: wishes.map(interfaceLanguageOf).find(Boolean) ?? 'en',
  theme:
    THEMES.find((theme) => theme === recall('theme')) ??
    (matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light'),
}))

/** Overrides the preference, for a panel that speaks the language of someone else's page. */
export const InterfaceLanguageContext = createContext<InterfaceLanguage | undefined>(undefined)

/** For a language tag such as `zh-CN`. */
export function interfaceLanguageOf(tag: string | null | undefined): InterfaceLanguage | undefined {
  const code = tag?.toLowerCase().split(/[-_]/)[0] ?? ''
  return Object.hasOwn(INTERFACE_LANGUAGES, code) ? (code as InterfaceLanguage) : undefined
}

export function useInterfaceLanguage(): InterfaceLanguage {
  const preferred = usePreferences(({ ui }) => ui)
  return use(InterfaceLanguageContext) ?? preferred
}

export function prefer<Name extends keyof Preferences>(name: Name, value: Preferences[Name]): void {
  usePreferences.setState({ [name]: value })
  try {
    localStorage.setItem(`keylens.${name}`, value)
  } catch {
    // The choice then lasts for this visit.
  }
}

function recall(name: keyof Preferences): string | null {
  try {
    return localStorage.getItem(`keylens.${name}`)
  } catch {
    return null
  }
}
