// Finds the browser that tests and benchmarks run in.

import { chromium } from '@playwright/test'
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome']

/** CHROMIUM_PATH, else the system's Chromium, else Playwright's own. */
export function findChromium(): string {
  const folders = (process.env.PATH ?? '').split(delimiter)
  const installed = COMMANDS.flatMap((name) => folders.map((folder) => join(folder, name)))
  const found =
    process.env.CHROMIUM_PATH ??
    [...installed, chromium.executablePath()].find((path) => existsSync(path))
  if (!found) throw new Error('Chromium was not found: run `npx playwright install chromium`.')
  return found
}
