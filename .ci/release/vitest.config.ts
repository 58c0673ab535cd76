import { defineConfig } from 'vitest/config'
import { tally } from '../tally.js'

export default defineConfig({
  test: {
    root: import.meta.dirname,
    globalSetup: '../../packages/testing/global-setup.ts',
    reporters: ['verbose', tally],
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
})
