import {
  calendarWindow,
  consumeAll,
  fixedWindow,
  slidingLog,
  slidingWindow,
  tokenBucket,
} from '@rl/core'
import { HOUR, left, take } from '@rl/testing/conformance'
import { tally, times } from '@rl/testing/support'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { distantRedis } from '../distant-redis.js'
import { check } from '../properties/scenario.js'
import { sleep, steadily, timed } from '../simulated-time.js'
import { useRedis } from '../use-redis.js'

const redis = useRedis()
const PREFETCH_MS = 250
const ROUND_TRIP_MS = 4
const prefetch = `${PREFETCH_MS}ms`
const rolling = Object.entries({ fixedWindow, slidingLog, slidingWindow, tokenBucket })

/** A limiter with prefetch, and a view of its key from a process without. */
function prefetching(policy, options) {
  const world = distantRedis(redis, ROUND_TRIP_MS, { onError() {} })
  const [api, other] = [world.limiter(policy, { prefetch, ...options }), world.elsewhere(policy)]
  return {
    ...world,
    api,
    other,
    stored: async () => policy.limit - (await world.run(left(other))),
    busy: (forMs, call = () => take(api)) => world.run(steadily(2000, forMs, call)),
  }
}

describe.each([
  // So long a window that nothing comes back while a test runs.
  ...rolling.map(([name, algorithm]) => [name, (limit) => algorithm({ limit, window: '10y' })]),
  ['calendarWindow', (limit) => calendarWindow({ limit, period: 'month' })],
])('%s', (_, limitOf) => {
  test('a busy key is answered from memory, charged ahead, and given the rest back', async () => {
    const { api, busy, stored, link, pass } = prefetching(limitOf(1e6))
    await busy(500)
    link.calls = 0
    const decisions = await busy(1000, (index) => timed(take(api, 1 + (index % 2))))
    expect(tally(decisions)).toEqual({ allowed: 2000, degraded: 0 })
    expect(decisions.map(({ charged }) => charged)).toEqual(times(2000, (index) => 1 + (index % 2)))
    expect(decisions.filter(({ ms }) => ms > 0).length).toBeLessThan(200)
    expect(link.calls).toBeLessThan(40)
    expect(await stored()).toBeGreaterThan(4000)
    await pass(1000)
    expect(await stored()).toBe(4000)
  })

  test('no caller is told that units which were only charged ahead are gone', async () => {
    const decisions = await prefetching(limitOf(1e6)).busy(100)
    const usedByOthers = decisions.map(({ remaining }, index) => 1e6 - remaining - (index + 1))
    expect(Math.max(...usedByOthers)).toBeLessThanOrEqual(0)
  })

  test('close() gives the rest back', async () => {
    const { busy, stored, store, run } = prefetching(limitOf(1e6))
    await busy(400)
    await run(store.close())
    expect(await stored()).toBe(800)
  })

  test('a quiet key is decided as without it', async () => {
    const { api, stored, run, pass } = prefetching(limitOf(1e6))
    for (let count = 1; count <= 5; count++) {
      expect(await run(take(api))).toMatchObject({ remaining: 1e6 - count })
      expect(await stored()).toBe(count)
      await pass(1000)
    }
  })

  test('holds little of what remains, and so admits exactly the limit', async () => {
    const { api, other, busy } = prefetching(limitOf(1000))
    let admitted = 0
    await busy(1000, async (index) => {
      if (index % 100 === 50) {
        const unused = 1000 - admitted
        // Two grants can overlap, and one round of calls may be on its way.
        expect(unused - (await left(other))).toBeLessThanOrEqual(unused / 10 + 20)
      }
      const { allowed } = await take(api)
      admitted += Number(allowed)
    })
    expect(admitted).toBe(1000)
  })

  test('units held in memory start no ban', async () => {
    const { api, other, busy, run, pass } = prefetching(limitOf(1000), { banFor: '1h' })
    await busy(200)
    expect(await run(take(api, 600))).toMatchObject({ allowed: true })
    await pass(1000)
    expect(await run(other.peek('key'))).toMatchObject({ reason: 'limit' })
  })

  test('decisions from memory settle, here or by receipt elsewhere', async () => {
    const { api, other, busy, stored, pass } = prefetching(limitOf(1e6))
    const endings = [
      (decision) => api.refund(decision),
      (decision) => api.settle(decision, 5),
      (decision) => other.settle(api.receipt(decision), 1),
      (decision) => sleep(400).then(() => api.refund(decision)),
    ]
    await busy(400, async (index) => endings[index % 4](await take(api, 2)))
    await pass(1000)
    expect(await stored()).toBe(200 * (5 + 1))
  })

  test('a reset by another process is not credited with the rest', async () => {
    const { other, busy, stored, run, pass } = prefetching(limitOf(1e6))
    await busy(400)
    await pass(ROUND_TRIP_MS * 2)
    await run(other.reset('key').then(() => take(other, 5000)))
    await pass(1000)
    expect(await stored()).toBe(5000)
  })
})

const ample = fixedWindow({ limit: 1e6, window: '1h' })

test.each([
  ['ban', (api) => api.ban('key', '1h'), { reason: 'banned' }],
  [
    'override',
    (api) => api.override('key', { limit: 5 }, { for: '1h' }),
    { allowed: false, limit: 5 },
  ],
])('a %s holds at once in this process, and soon in another', async (_, act, expected) => {
  for (const actor of ['api', 'other']) {
    const world = prefetching(ample)
    await world.busy(400)
    await world.run(act(world[actor]))
    if (actor === 'other') await world.busy(PREFETCH_MS)
    expect(await world.run(take(world.api)), actor).toMatchObject(expected)
  }
})

test('in an outage, memory answers as exact for no longer than prefetch', async () => {
  const { api, busy, link, run } = prefetching(ample)
  await busy(400)
  link.isCut = true
  await busy(PREFETCH_MS + 10)
  expect(await run(take(api))).toMatchObject({ degraded: true })
})

test('a group asks Redis', async () => {
  const { api, other, busy, run } = prefetching(ample)
  await busy(400)
  await run(other.ban('key', '1h'))
  expect(await run(consumeAll([{ limiter: api, key: 'key' }]))).toMatchObject({ allowed: false })
})

test.each([
  ['fixedWindow', fixedWindow({ limit: 1e6, window: '1h' })],
  ['calendarWindow', calendarWindow({ limit: 1e6, period: 'hour' })],
])('units of one %s are not spent in the next', async (_, policy) => {
  const { api, other, busy, run, pass, now } = prefetching(policy)
  const { resetAfterMs } = await run(take(other))
  const end = now() - ROUND_TRIP_MS / 2 + resetAfterMs
  expect(end).toBeCloseTo(HOUR, -2)
  await pass(end - now() - 400)
  await busy(390)
  await pass(end - now())
  const [all, late] = await run(Promise.all([take(other, 1e6), take(api)]))
  expect(tally([all, late]).allowed).toBe(1)
})

const bursts = fc.array(
  fc.record({
    startMs: fc.nat(1000),
    forMs: fc.integer({ min: 100, max: 1500 }),
    perSecond: fc.constantFrom(100, 1000, 3000),
    cost: fc.constantFrom(1, 1, 3),
  }),
  { minLength: 4, maxLength: 4 },
)

test.each(rolling)('four processes together keep the stated bound of %s', (name, algorithm) =>
  check(3, bursts, async (processes) => {
    const [limit, windowMs] = [2000, 600]
    const policy = algorithm({ limit, window: `${windowMs}ms` })
    const { elsewhere, run, now } = distantRedis(redis, ROUND_TRIP_MS)
    const admissions = []
    async function load({ startMs, forMs, perSecond, cost }) {
      const api = elsewhere(policy, { prefetch })
      await sleep(startMs)
      await steadily(perSecond, forMs, async () => {
        if ((await take(api, cost)).allowed) admissions.push({ at: now(), cost })
      })
    }
    await run(Promise.all(processes.map(load)))

    const [spanMs, most] = {
      fixedWindow: [windowMs - ROUND_TRIP_MS, 2 * limit],
      tokenBucket: [windowMs - PREFETCH_MS, 2 * limit],
    }[name] ?? [windowMs - PREFETCH_MS, limit]
    let [from, units, mostUnits] = [0, 0, 0]
    for (const { at, cost } of admissions) {
      units += cost
      while (admissions[from].at <= at - spanMs) units -= admissions[from++].cost
      mostUnits = Math.max(mostUnits, units)
    }
    expect(mostUnits).toBeGreaterThan(0)
    expect(mostUnits).toBeLessThanOrEqual(most)
  }),
)

test.each(rolling)('%s: what remains is never more than the limit', async (_, algorithm) => {
  const world = distantRedis(redis, ROUND_TRIP_MS, { onError() {} })
  const api = world.limiter(algorithm({ limit: 100_000, window: '300ms' }), { prefetch: '1s' })
  await world.run(steadily(2000, 150, () => take(api)))
  await world.pass(350)
  expect((await world.run(take(api, 0))).remaining).toBe(100_000)
})
