import { defineConfig } from 'vitest/config'
import { tally } from './.ci/tally.js'

// RL_SWAP=ioredis-5,redis-5 runs the tests with those versions in place of the default ones.
const swaps = process.env.RL_SWAP?.split(',') ?? []

export default defineConfig({
  resolve: {
    alias: [
      ...swaps.map((swap) => ({
        find: new RegExp(`^${swap.replace(/-\d+$/, '')}$`),
        replacement: swap,
      })),
      // Vite would pick graphql 16's ES build, and Node its CommonJS one for Apollo.
      { find: /^graphql$/, replacement: 'graphql/index.js' },
    ],
  },
  test: {
    include: ['{packages,apps}/*/test/**/*.test.ts', 'docs/test/**/*.test.ts'],
    globalSetup: 'packages/testing/global-setup.ts',
    reporters: ['minimal', tally],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    maxWorkers: 2,
  },
})
