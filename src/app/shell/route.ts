// Pages are told apart by the URL's fragment, which needs nothing from the host.

import { useSyncExternalStore } from 'react'

export const PAGES = [
  'desk',
  'attention',
  'compare',
  'tour',
  'batch',
  'newsroom',
  'device',
] as const
export type Page = (typeof PAGES)[number]

export function usePage(): Page {
  return useSyncExternalStore(subscribe, currentPage)
}

export function currentPage(): Page {
  return PAGES.find((page) => location.hash === `#${page}`) ?? 'desk'
}

export function goTo(page: Page): void {
  location.hash = page
}

function subscribe(onChange: () => void): () => void {
  addEventListener('hashchange', onChange)
  return () => removeEventListener('hashchange', onChange)
}
