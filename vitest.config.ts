import { fileURLToPath } from 'node:url'
import { versionInfo } from 'graphql'
import { defaultExclude, defineConfig } from 'vitest/config'
import { tally } from './.ci/tally.js'

// A test that needs one major version of graphql is in a folder named for it. The `lowest-peers`
// check runs those for 16.
const otherGraphQL = `**/test/graphql-${versionInfo.major === 16 ? 17 : 16}/**`

export default defineConfig({
  // graphql has several builds, and a schema works only with the one that made it. So the tests take
  // the build that Node gives the servers, and neither is told to prefer one for development.
  resolve: {
    alias: [{ find: /^graphql$/, replacement: fileURLToPath(import.meta.resolve('graphql')) }],
  },
  ssr: { resolve: { conditions: ['node'] } },
  test: {
    include: ['{packages,apps}/*/test/**/*.test.ts', 'docs/test/**/*.test.ts'],
    exclude: [...defaultExclude, otherGraphQL],
    globalSetup: 'packages/testing/global-setup.ts',
    reporters: ['minimal', tally],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    maxWorkers: 2,
  },
})
