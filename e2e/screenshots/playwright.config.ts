// Retakes the pictures in docs/images: npm run build && npx playwright test -c e2e/screenshots

import { defineConfig } from '@playwright/test'
import tests from '../../playwright.config.ts'

export default defineConfig({
  ...tests,
  testDir: '.',
  testMatch: 'pictures.ts',
  outputDir: '../../test-results',
  use: { ...tests.use, viewport: { width: 1440, height: 860 }, serviceWorkers: 'allow' },
})
