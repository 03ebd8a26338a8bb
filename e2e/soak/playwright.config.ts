// Long runs that look for leaks and stale results: npm run test:soak

import { defineConfig } from '@playwright/test'
import tests from '../../playwright.config.ts'

export default defineConfig({
  ...tests,
  testDir: '.',
  testMatch: 'soak.ts',
  outputDir: '../../test-results/soak',
  timeout: 2 * 3_600_000,
  expect: { timeout: 900_000 },
  webServer: undefined, // each test has its own host
  use: {
    ...tests.use,
    launchOptions: {
      ...tests.use!.launchOptions,
      // Collects garbage at once when memory is measured.
      args: ['--enable-blink-features=ForceEagerMeasureMemory'],
    },
  },
})
