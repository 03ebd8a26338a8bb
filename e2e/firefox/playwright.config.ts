// The main journey in the system's own Firefox: npm run build && npm run test:firefox

import { defineConfig } from '@playwright/test'
import tests from '../../playwright.config.ts'

export default defineConfig({
  ...tests,
  testDir: '.',
  testMatch: 'journey.ts',
  outputDir: '../../test-results',
  webServer: undefined,
})
