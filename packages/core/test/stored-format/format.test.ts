// Releases share a Redis during a rolling deploy, so each must open what earlier ones stored.
// The files beside this one are therefore never edited: a new format adds a file.
import { readdirSync, readFileSync } from 'node:fs'
import {
  addressKey,
  calendarWindow,
  concurrency,
  fixedWindow,
  leakyBucket,
  secretKey,
  slidingLog,
  slidingWindow,
  tokenBucket,
} from '@rl/core'
import { listBans, listOverrides, mostRefused } from '@rl/core/admin'
import { startRedis } from '@rl/testing'
import {
  banned,
  createRig,
  DAY,
  HOUR,
  left,
  passes,
  refused,
  START,
  take,
} from '@rl/testing/conformance'
import { describe, expect, onTestFinished, test } from 'vitest'
import { useRedis } from '../use-redis.js'
import { dump, load } from './listing.js'

const read = (file) => readFileSync(new URL(file, import.meta.url), 'utf8')
const listings = readdirSync(import.meta.dirname).filter((file) => file.startsWith('state-'))
const currentListing = 'state-2.txt'

const options = { limit: 10, window: '1m' }
const counter = fixedWindow(options)
const huge = tokenBucket({ limit: 999_999_937, window: '30 days' })

/** Each is charged 2 at 0 s, and 3 and 4 at 7 s; the decision is for a cost of 5 at 10 s. */
const states = [
  [counter, refused(50_000, { remaining: 1, resetAfterMs: 50_000 })],
  [slidingLog(options), refused(57_000, { remaining: 1, resetAfterMs: 57_000 })],
  [slidingWindow(options), refused(57_000, { remaining: 1, resetAfterMs: 57_000 })],
  [tokenBucket(options), refused(14_000, { remaining: 2, resetAfterMs: 44_000 })],
  [leakyBucket(options), refused(14_000, { remaining: 2, resetAfterMs: 44_000 })],
]

const keys = [
  ...['user:42', '~tilde', '}{brace}', 'é', 'k'.repeat(128), 'k'.repeat(129), '\ud800', 42, -0.5],
  ...[addressKey('::ffff:192.0.2.1'), addressKey('2001:db8:0:1ff::1'), secretKey('token')],
]

const monthly = calendarWindow({ limit: 10, period: 'month' })
const slots = concurrency({ limit: 5, lease: '1h', maxHold: '1d' })
const escalating = { name: 'login', banFor: ['1m', '1h'], trackRefusals: true }

const redis = useRedis()

/** Some records hold the server's time in microseconds, so that stands still too. */
const openRepeatably = (now) => redis.open(now, { micros: () => START * 1000 })

test(`writes ${currentListing}`, async () => {
  const { limiter, at, store } = createRig(openRepeatably)
  for (const key of keys) await take(limiter(counter, { name: 'keys' }), 1, key)
  await take(limiter(counter, { shadow: true }), 6)
  await take(limiter(huge), 900_000_000)
  await limiter(counter, { banFor: '1h' }).ban('banned', '1h')
  for (const [policy] of states) await take(limiter(policy), 2)
  at(7000)
  await take(limiter(huge))
  for (const [policy] of states) for (const cost of [3, 4]) await take(limiter(policy), cost)

  await take(limiter(monthly), 6)
  // Closing sends the refusals. It would also free the slots, had their receipt not been given out.
  limiter(slots).receipt(await take(limiter(slots), 2))
  await limiter(counter).override('raised', { limit: 500, burst: 50 }, { for: '7d' })
  for (const cost of [10, 1]) await take(limiter(counter, escalating), cost)
  await store.close()

  await expect(await dump(redis)).toMatchFileSnapshot(currentListing)
})

async function openListing(file) {
  const rig = createRig(redis.open)
  await load(redis, read(file))
  rig.at(10_000)
  return rig
}

describe.each(listings)('opens %s', (file) => {
  const opened = () => openListing(file)

  test.each(states.map((state) => [state[0].algorithm, ...state]))(
    '%s',
    async (_, policy, expected) => {
      const { limiter, play } = await opened()
      await play(limiter(policy), [
        [10_000, 5, expected],
        [10_000 + expected.retryAfterMs, 5, { allowed: true }],
      ])
    },
  )

  test('a bucket whose level is too large for the short form', async () => {
    const { limiter } = await opened()
    // 3,858 units drain in 10 s.
    expect(await limiter(huge).peek('key')).toMatchObject(passes(999_999_937 - 900_000_001 + 3858))
  })

  test('every kind of key, a ban and shadow usage', async () => {
    const { limiter } = await opened()
    for (const key of keys) {
      expect(await limiter(counter, { name: 'keys' }).peek(key)).toMatchObject(passes(9))
    }
    expect(await limiter(counter, { banFor: '1s' }).peek('banned')).toMatchObject(banned(3_590_000))
    expect(await limiter(counter, { shadow: true }).peek('key')).toMatchObject(passes(4))
  })
})

describe.each(listings.filter((file) => file !== 'state-1.txt'))(
  'opens the newer records of %s',
  (file) => {
    const opened = () => openListing(file)

    test('a calendar period and held slots', async () => {
      const { limiter, play } = await opened()
      await play(limiter(monthly), [[10_000, 5, refused(31 * DAY - 10_000, { remaining: 4 })]])
      await play(limiter(slots), [
        [HOUR + 6999, 0, passes(3)],
        [HOUR + 7000, 0, passes(5)],
      ])
    })

    test('a ban and an override, on a limiter with no options', async () => {
      const api = (await opened()).limiter(tokenBucket(options))
      expect(await api.peek('banned')).toMatchObject(banned(3_590_000))
      expect(await api.peek('raised')).toMatchObject(passes(50, { limit: 500 }))
      expect(await listBans(api)).toEqual([{ key: 'banned', bannedForMs: 3_590_000 }])
      expect(await listOverrides(api)).toMatchObject([
        { key: 'raised', limit: 500, forMs: 7 * DAY - 3000 },
      ])
    })

    test('strikes and refusals', async () => {
      const { limiter, play } = await opened()
      const login = limiter(counter, escalating)
      expect(await mostRefused(login, { over: '5m' })).toEqual([{ key: 'key', refusals: 1 }])
      await play(login, [
        [67_000, 10, passes(0)],
        [67_000, 1, banned(HOUR)],
      ])
    })
  },
)

// A mark holds the server's real time in µs, so it can't be in a listing.
test('the marks of a reset and of a credit', async () => {
  const api = createRig(redis.open).limiter(tokenBucket(options))
  await take(api)
  await api.reset('key')
  const [charge] = [await take(api, 2), await take(api, 3)]
  await api.refund(charge)

  const [, record] = (await dump(redis)).match(/^rl:\{06\}:api:marks:t1m:key (\w+)$/m)
  const fields = record.match(/^(.{12})(.{14})(..)(.{12})(.{12})(.{14})(..)(.{12})(.{12})$/)
  // A place orders the operations of one call, so releases may count from 0 or from 1.
  const place = expect.toBeOneOf([0, 1])
  const justNow = expect.toSatisfy((micros) => Math.abs(micros / 1000 - Date.now()) < 60_000)
  expect(fields.slice(1).map((hex) => Number.parseInt(hex, 16))).toEqual([
    START + 60_000,
    ...[justNow, place, 0, 0],
    ...[justNow, place, START + 18_000, 10],
  ])
})

test.each([
  ['48h', 'f2d'],
  ['36h', 'f36h'],
  ['1.5h', 'f90m'],
  ['90s', 'f90s'],
  ['1.5s', 'f1500ms'],
])('a window of %s is named %s', async (window, name) => {
  await take(createRig(redis.open).limiter(fixedWindow({ limit: 1, window })))
  const [{ key }] = await redis.stored()
  expect(key).toBe(`${redis.prefix()}:{06}:api:${name}:key`)
})

describe('tags.txt', () => {
  const vectors = read('tags.txt')
    .trim()
    .split('\n')
    .map((line) => line.split(' '))

  test('each key gets its tag', async () => {
    const api = createRig(redis.open).limiter(counter)
    await Promise.all(vectors.map(([, key]) => api.consume(key)))
    expect((await redis.stored()).map(({ key }) => key).sort()).toEqual(
      vectors.map(([tag, key]) => `${redis.prefix()}:{${tag}}:api:f1m:${key}`).sort(),
    )
  })

  test("there is one tag in each 32nd of a Cluster's slots", async () => {
    const node = await startRedis({ args: ['--cluster-enabled', 'yes'] })
    onTestFinished(() => node.stop())
    const slots = await Promise.all(vectors.map(([tag]) => node.call('CLUSTER', 'KEYSLOT', tag)))
    expect(slots.map((slot) => Math.floor(slot / 512))).toEqual([...Array(32).keys()])
  })
})

// Receipts wait in queues and tables while releases change. Each line has a format's receipt for
// a charge of 4 at 0 s, under the prefix `receipts`.
describe('receipts.txt', () => {
  const policies = [...states.map(([policy]) => policy), monthly, slots]

  test.each(policies.map((policy) => [policy.algorithm, policy]))(
    'settles %s',
    async (name, policy) => {
      const open = (now) => redis.open(now, { prefix: 'receipts', micros: () => START * 1000 })
      const api = createRig(open).limiter(policy)
      await take(api, 4)
      const [, receipt] = read('receipts.txt').match(new RegExp(`^${name} (.*)$`, 'm'))
      await api.settle(receipt, 1)
      expect(await left(api)).toBe(policy.limit - 1)
    },
  )
})
