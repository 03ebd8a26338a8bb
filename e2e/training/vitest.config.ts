// Tests of `npm run train`: run `npm run train:setup` first.

import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: { include: ['e2e/training/*.ts'], exclude: ['**/*.config.ts'], testTimeout: 600_000 },
})
