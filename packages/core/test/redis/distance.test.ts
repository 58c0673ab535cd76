import { consumeAll, fixedWindow, slidingLog } from '@rl/core'
import { startCluster } from '@rl/testing'
import { algorithms, left, take } from '@rl/testing/conformance'
import { tally, times } from '@rl/testing/support'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { distantRedis } from '../distant-redis.js'
import { check, many } from '../properties/scenario.js'
import { abortAfter, abortReason, sleep, steadily, timed } from '../simulated-time.js'
import { useRedis } from '../use-redis.js'

const server = useRedis()
const cluster = useRedis(() => startCluster({ primaries: 2 }))

const ample = { limit: 1e9, window: '1h' }
const defaultTimeout = { timeout: '500ms' }
const slowest = (outcomes) => outcomes.reduce((most, { ms }) => Math.max(most, ms), 0)

describe.each([
  ['one server', server],
  ['a Cluster', cluster],
])('on %s', (_, redis) => {
  test.each(algorithms)('200 waits of differing costs share batches: %s', async (_, algorithm) => {
    const { limiter, run, link } = distantRedis(redis, 40)
    const api = limiter(algorithm(ample))
    const wait = (index) => timed(api.wait('key', { cost: 1 + (index % 7), timeout: '1s' }))
    const outcomes = await run(Promise.all(times(200, wait)))
    expect(tally(outcomes)).toEqual({ allowed: 200, degraded: 0 })
    expect(slowest(outcomes)).toBeLessThanOrEqual(1040)
    expect(link.calls).toBeLessThanOrEqual(20)
  })

  test.each([
    ['4,000 checks of one log', 4000, (api) => api.consume('key')],
    ['500 resets', 500, (api) => api.reset('key')],
    ['500 checks and refunds', 500, async (api) => api.refund(await api.consume('key'))],
  ])('keeps up with %s a second, 150 ms away', async (_, perSecond, call) => {
    const { limiter, run } = distantRedis(redis, 150)
    const api = limiter(slidingLog(ample))
    await run(api.peek('key'))
    const outcomes = await run(steadily(perSecond, 3000, () => timed(call(api))))
    expect(outcomes.filter(({ error, degraded }) => error || degraded)).toEqual([])
    expect(slowest(outcomes)).toBeLessThan(1000)
  })

  test.each([200, 300, 450])('a first check and a flush are exact %i ms away', async (ms) => {
    const { limiter, run } = distantRedis(redis, ms, defaultTimeout)
    const api = limiter(fixedWindow({ limit: 5, window: '1h' }))
    for (const remaining of [4, 3]) {
      for (const node of redis.nodes()) await node.call('SCRIPT', 'FLUSH')
      expect(await run(api.consume('key'))).toMatchObject({ remaining, degraded: false })
    }
  })

  describe.each(
    Object.entries({
      consume: (limiter, signal) => limiter.consume('key', { signal }),
      wait: (limiter, signal) => limiter.wait('key', { signal }),
      consumeAll: (limiter, signal) => consumeAll([{ limiter, key: 'key' }], { signal }),
    }),
  )('%s', (_, call) => {
    test.each(algorithms)('rejects at its abort, and refunds %s later', async (_, algorithm) => {
      const { limiter, run, pass } = distantRedis(redis, 400)
      const api = limiter(algorithm({ limit: 5, window: '1d' }))
      await run(api.peek('key'))
      // Redis runs the call at 200 ms.
      for (const ms of [100, 300]) {
        expect(await run(timed(call(api, abortAfter(ms))))).toEqual({ error: abortReason, ms })
        await pass(2000)
        expect(await run(left(api))).toBe(5)
      }
    })
  })
})

test('a long backlog is reported, stays exact, and holds no aborted caller', async () => {
  const errors = []
  const onError = (error) => errors.push(error.code)
  const { limiter, run } = distantRedis(cluster, 450, { ...defaultTimeout, onError })
  const api = limiter(fixedWindow(ample))
  await run(api.peek('key'))
  const backlog = Promise.all(times(100_000, () => api.consume('key')))
  const aborted = timed(api.consume('key', { signal: abortAfter(500) }))

  const last = await run(timed(api.consume('key')))
  expect(last.ms).toBeGreaterThan(2000)
  expect(await aborted).toEqual({ error: abortReason, ms: 500 })
  expect(tally(await run(backlog))).toEqual({ allowed: 100_000, degraded: 0 })
  expect(new Set(errors)).toEqual(new Set(['BACKLOG_SLOW']))
  expect(errors.length).toBeLessThan(10)
  await run(sleep(2000))
  expect(await run(left(api))).toBe(ample.limit - 100_001)
})

const waiters = many(
  fc.record({
    afterMs: fc.constantFrom(0, 0, 0, 10, 45, 200),
    cost: fc.constantFrom(0, 1, 1, 2, 3, 5, 7),
    policy: fc.constantFrom(0, 0, 0, 1),
    timeoutMs: fc.constantFrom(0, 30, 100, 250, 1000),
    abortMs: fc.constantFrom(undefined, undefined, undefined, 5, 75),
    actualCost: fc.constantFrom(undefined, undefined, 0, 1, 9),
  }),
  30,
)

test.each(algorithms)('no wait on %s outlives its timeout by over a round trip', (_, algorithm) =>
  check(8, waiters, fc.constantFrom(2, 40), async (arrivals, roundTripMs) => {
    const { limiter, run } = distantRedis(server, roundTripMs)
    const policies = [6, 60].map((limit) => algorithm({ limit, window: `${limit * 20}ms` }))
    const api = limiter(policies[0])
    // Redis learns the scripts first, since that takes a round trip of its own.
    await run(take(api, 1, 'other').then((charge) => api.refund(charge)))

    async function wait({ cost, policy, timeoutMs, abortMs, actualCost }) {
      const signal = abortMs && abortAfter(abortMs)
      const options = { cost, policy: policies[policy], timeout: `${timeoutMs}ms`, signal }
      const waiting = api.wait('key', options)
      const { ms, error = abortReason } = await timed(waiting)
      if (actualCost !== undefined) await waiting.then((one) => api.settle(one, actualCost), String)
      return { error, lateMs: ms - Math.min(timeoutMs + roundTripMs, abortMs ?? Infinity) }
    }

    const calls = []
    for (const arrival of arrivals) {
      if (arrival.afterMs > 0) await run(sleep(arrival.afterMs))
      calls.push(wait(arrival))
    }
    const outcomes = await run(Promise.all(calls))
    expect(outcomes.filter(({ error, lateMs }) => error !== abortReason || lateMs > 0)).toEqual([])
  }),
)
