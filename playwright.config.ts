// Browser tests of the production build: run `npm run build` first.

import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { defineConfig } from '@playwright/test'

const PORT = Number(process.env.KEYLENS_TEST_PORT ?? 4317)

/** The system's Chromium if there is one, else the one from `npx playwright install chromium`. */
const executablePath =
  process.env.CHROMIUM_PATH ??
  ['chromium', 'chromium-browser', 'google-chrome']
    .flatMap((name) =>
      (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)),
    )
    .find((path) => existsSync(path))

export default defineConfig({
  testDir: 'e2e',
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 45_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    baseURL: `http://localhost:${PORT}`,
    viewport: { width: 1440, height: 900 },
    locale: 'en-US',
    serviceWorkers: 'block', // the offline tests allow it
    launchOptions: { executablePath },
  },
  webServer: { command: `npm run preview -- --port ${PORT} --strictPort`, port: PORT },
})
