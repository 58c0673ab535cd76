// During a deploy, processes of an earlier release share their counts with those of this one.
import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import * as current from '@rl/core'
import { startCluster, startRedis } from '@rl/testing'
import { algorithms, banned, flood, MINUTE, START, take } from '@rl/testing/conformance'
import { build } from 'esbuild'
import * as fc from 'fast-check'
import { afterAll, describe, expect, test } from 'vitest'
import { check, many } from '../properties/scenario.js'
import { useRedis } from '../use-redis.js'

/** The last commit that wrote only stored format 1. */
const FIRST_RELEASE = '65df201'

async function buildCore(commit) {
  const root = join(import.meta.dirname, '../../../..')
  const folder = mkdtempSync(join(tmpdir(), 'rl-release-'))
  afterAll(() => rmSync(folder, { recursive: true }))
  const input = execFileSync('git', ['archive', `${commit}:packages/core`], { cwd: root })
  execFileSync('tar', ['-x'], { cwd: folder, input })
  // The Lua is written to dist, and the bundle is made from src.
  symlinkSync('src', join(folder, 'dist'))
  execFileSync(process.execPath, ['scripts/embed-lua.js'], { cwd: folder })
  const outfile = join(folder, 'core.mjs')
  await build({
    entryPoints: [join(folder, 'src/index.ts')],
    nodePaths: [join(root, 'packages/core/node_modules'), join(root, 'node_modules')],
    tsconfigRaw: {},
    bundle: true,
    platform: 'node',
    format: 'esm',
    outfile,
  })
  return import(outfile)
}

const earlier = await buildCore(FIRST_RELEASE)

const steps = many(
  fc.record({
    side: fc.nat(1),
    afterMs: fc.constantFrom(0, 0, 0, 1, 150, 400, 1000),
    action: fc.constantFrom(...'take take take group settle settle settle reset ban'.split(' ')),
    key: fc.constantFrom('a', 'a', 'a', 42),
    amount: fc.nat(6),
    age: fc.nat(3),
  }),
  40,
)

const sharedFields = ({ allowed, reason, remaining, retryAfterMs, resetAfterMs, delayMs }) => [
  ...[allowed, reason, remaining],
  ...[retryAfterMs, resetAfterMs, delayMs],
]

describe.each([
  ['one server', startRedis],
  ['a Cluster', startCluster],
])('on %s', (_, start) => {
  const redis = useRedis(start)

  /** A process for each of the releases, on one empty prefix and one driven clock. */
  function deploy(...releases) {
    const clock = { ms: 0 }
    let transport
    redis.open(() => START + clock.ms, { wrap: (inner) => (transport = inner) })
    const processes = releases.map((core) => {
      const store = core.createRedisStore(transport, { prefix: redis.prefix(), timeout: '30s' })
      const limiter = (algorithm, limit, options) => {
        const policy = core[algorithm]({ limit, window: '1s' })
        return core.createLimiter({
          store,
          name: 'api',
          policy,
          whenUnavailable: 'deny',
          ...options,
        })
      }
      return { core, limiter }
    })
    return { clock, processes }
  }

  async function play(releases, algorithm, banFor, script) {
    const { clock, processes } = deploy(...releases)
    const charges = []
    const answers = []
    for (const { side, afterMs, action, key, amount, age } of script) {
      clock.ms += afterMs
      const { core, limiter } = processes[side]
      const api = limiter(algorithm, 10, { banFor })
      const entries = [
        { limiter: api, key, cost: amount },
        { limiter: limiter('fixedWindow', 3, { name: 'other' }), key: 'other' },
      ]
      let decision
      if (action === 'take') decision = await take(api, amount, key)
      if (action === 'group')
        [decision] = (await core.consumeAll(entries, { hold: false })).decisions
      if (action === 'settle')
        await charges[age]?.api.settle(charges[age].decision, amount % 2 ? 0 : amount)
      if (action === 'reset') await api.reset(key)
      if (action === 'ban' && banFor) await api.ban(key, `${1 + 100 * amount}ms`)
      if (decision) charges.unshift({ api, decision })
      const view = await processes[1 - side].limiter(algorithm, 10, { banFor }).peek(key)
      answers.push([decision && sharedFields(decision), sharedFields(view)])
    }
    return answers
  }

  describe.each(algorithms)('%s', (algorithm) => {
    test('charges, settlements, bans and resets from both act as from one release', () =>
      check(25, steps, fc.constantFrom(undefined, '300ms'), async (script, banFor) => {
        expect(await play([earlier, current], algorithm, banFor, script)).toEqual(
          await play([current, current], algorithm, banFor, script),
        )
      }))

    test('floods from both admit the limit between them', async () => {
      const { processes } = deploy(earlier, current, earlier, current)
      const counts = await Promise.all(
        processes.map(({ limiter }) => flood(limiter(algorithm, 700), 400)),
      )
      expect(counts.reduce((sum, count) => sum + count)).toBe(700)
    })
  })

  test('the earlier release obeys an escalated ban, its lengthening and its lifting', async () => {
    const { clock, processes } = deploy(earlier, current)
    const old = processes[0].limiter('fixedWindow', 1, { banFor: '1m' })
    const api = processes[1].limiter('fixedWindow', 1, { banFor: ['1m', '15m'] })
    for (const length of [MINUTE, 15 * MINUTE]) {
      clock.ms += MINUTE
      expect(await take(old)).toMatchObject({ allowed: true, degraded: false })
      await take(api)
      expect(await take(old)).toMatchObject(banned(length))
    }
    await old.ban('key', '1h')
    expect(await take(api)).toMatchObject(banned(60 * MINUTE))
    await api.unban('key')
    clock.ms += 1000
    expect(await take(old)).toMatchObject({ allowed: true, degraded: false })
  })
})
