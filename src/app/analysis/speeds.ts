// What the engine measured on this device, kept so that a later visit starts on the faster backend.
// Losing it only means measuring again, so denied or damaged storage is ignored.

import { create } from 'zustand'
import type { Speeds } from '../../engine/api.ts'

interface Stored {
  speeds: Speeds
  browser: string
  measuredAt: number
}

const KEY = 'keylens.speeds'
/** Drivers and Keylens itself change, and one measurement may have been unlucky. */
const KEPT_MS = 14 * 24 * 60 * 60 * 1000

export const useSpeeds = create<{ speeds?: Speeds }>(() => ({ speeds: recall() }))

/** A GPU that failed gets another chance on the next visit. */
export function keepSpeeds(speeds: Speeds | undefined): void {
  useSpeeds.setState({ speeds })
  try {
    if (!speeds?.webgpu) return localStorage.removeItem(KEY)
    const stored: Stored = { speeds, browser: navigator.userAgent, measuredAt: Date.now() }
    localStorage.setItem(KEY, JSON.stringify(stored))
  } catch {
    // They then last for this visit.
  }
}

function recall(): Speeds | undefined {
  try {
    const { speeds, browser, measuredAt } = JSON.parse(localStorage.getItem(KEY)!) as Stored
    return browser === navigator.userAgent && Date.now() - measuredAt < KEPT_MS ? speeds : undefined
  } catch {
    return undefined
  }
}
