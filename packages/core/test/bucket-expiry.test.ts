// What conformance/lowered-limits.ts can't show: a real clock, and the states of earlier releases.
import { setTimeout as sleep } from 'node:timers/promises'
import { createLimiter, createRedisStore, memoryStore } from '@rl/core'
import { buckets, createRig, MINUTE, passes, refused, START, take } from '@rl/testing/conformance'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { ioredisTransport } from '../../ioredis/src/transport.js'
import { check, many } from './properties/scenario.js'
import { useRedis } from './use-redis.js'

const redis = useRedis()

const onRealClock = {
  memory: () => memoryStore(),
  Redis: () => createRedisStore(ioredisTransport(redis.client()), { timeout: '30s' }),
}

describe.each(buckets)('%s', (_, bucket) => {
  test("an earlier release's debt in the short form lasts in full", async () => {
    const { limiter, play } = createRig(redis.open)
    const api = limiter(bucket({ limit: 10, window: '1m' }))
    await take(api)
    const [{ key }] = await redis.stored()
    const state = Buffer.alloc(12)
    state.writeUIntBE(START, 0, 6)
    state.writeUIntBE(5000 * MINUTE, 6, 6)
    await redis.client().set(key, state, 'PXAT', START + 500 * MINUTE)
    await play(api, [
      [0, 10, refused(75_001)],
      [75_001, 10, refused(1)],
      [75_002, 10, refused(500 * MINUTE - 75_002)],
      [500 * MINUTE - 1, 10, refused(1)],
      [500 * MINUTE, 10, passes(0)],
    ])
  })

  const calls = many(
    fc.record({
      afterMs: fc.constantFrom(0, 0, 1, 249, 250, 700, 1251, -300),
      limit: fc.constantFrom(3, 40, 1000),
      percent: fc.nat(100),
      isRefunded: fc.boolean(),
    }),
    8,
  )

  test('under changing limits, a caller is admitted at its retryAfterMs and no sooner', () =>
    check(25, calls, async (steps) => {
      for (const open of [redis.open, (now) => memoryStore({ now })]) {
        const { limiter, at } = createRig(open)
        let now = 0
        for (const { afterMs, limit, percent, isRefunded } of steps) {
          const api = limiter(bucket({ limit, window: '1s' }))
          const cost = Math.ceil((limit * percent) / 100)
          now += afterMs
          at(now)
          const decision = await take(api, cost)
          if (isRefunded) await api.settle(decision, Math.floor(cost / 2))
          if (decision.allowed) continue
          at(now + decision.retryAfterMs - 1)
          expect(await api.peek('key', { cost })).toMatchObject(refused(1))
          at(now + decision.retryAfterMs)
          expect(await api.peek('key', { cost })).toMatchObject({ allowed: true })
        }
      }
    }))
})

describe.each(Object.entries(onRealClock))('on a real clock, in %s', (_, open) => {
  test.concurrent.each(buckets)('a %s admits at the time that it gave', async (name, bucket) => {
    const [fast, slow] = [10_000, 10].map((limit) => bucket({ limit, window: '300ms' }))
    const api = createLimiter({ store: open(), name, policy: slow, whenUnavailable: 'deny' })
    const askedAt = Date.now()
    const [, denial] = await Promise.all([
      api.consume('key', { cost: 5000, policy: fast }),
      api.consume('key'),
    ])
    const answeredAt = Date.now()
    expect(denial).toMatchObject({ reason: 'limit', resetAfterMs: denial.retryAfterMs })
    expect(denial.retryAfterMs).toBeLessThanOrEqual(376)

    for (let sentAt = answeredAt; !(await api.peek('key')).allowed; sentAt = Date.now()) {
      expect(sentAt).toBeLessThan(answeredAt + denial.retryAfterMs)
      await sleep(5)
    }
    expect(Date.now()).toBeGreaterThanOrEqual(askedAt + denial.retryAfterMs)
    await api.store.close()
  })
})
