// Browser tests of the production build: run `npm run build` first.

import { defineConfig } from '@playwright/test'
import { findChromium } from './src/nn/testing/chromium.ts'

const PORT = Number(process.env.KEYLENS_TEST_PORT ?? 4317)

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
    launchOptions: { executablePath: findChromium() },
  },
  webServer: { command: `npm run preview -- --port ${PORT} --strictPort`, port: PORT },
})
