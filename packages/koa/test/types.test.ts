import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, test } from 'vitest'

test('the options and ctx.state are typed for a strict consumer', () => {
  const tsc = join(import.meta.dirname, '../../../node_modules/.bin/tsc')

  const result = spawnSync(tsc, { cwd: join(import.meta.dirname, 'types'), encoding: 'utf8' })

  expect(result).toMatchObject({ stdout: '', status: 0 })
})
