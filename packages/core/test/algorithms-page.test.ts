import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { algorithms } from '@rl/testing/conformance'
import { expect, test } from 'vitest'
import { root, runSample } from '../../../docs/test/samples.js'

const page = 'docs/algorithms.md'

test("the page's comparison is what its sample gives", async () => {
  const { admitted } = await runSample(page, 'compare.ts')
  const traffic = [[0, 1], ...[900, 1000, 1500, 1900].map((ms) => [ms, 10])]
  for (const [name, algorithm] of algorithms) {
    const counts = await admitted(algorithm({ limit: 10, window: '1s' }), traffic)
    expect(readFileSync(join(root, page), 'utf8')).toContain(
      `| \`${name}\` | ${counts.join(' | ')} |`,
    )
  }
})
