// The plugin in a real WordPress: npm run build && npm run test:wordpress

import { defineConfig } from '@playwright/test'
import tests from '../../playwright.config.ts'

export default defineConfig({
  ...tests,
  testDir: '.',
  testMatch: 'plugin.ts',
  outputDir: '../../test-results/wordpress',
  timeout: 420_000,
  webServer: undefined, // site.ts serves `baseURL`
  use: {
    ...tests.use,
    actionTimeout: 120_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      ...tests.use!.launchOptions,
      args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost'],
    },
  },
})
