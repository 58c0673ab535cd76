import { algorithms, createRig, START, take } from '@rl/testing/conformance'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { useRedis } from '../use-redis.js'
import { amount, build, check, cost, many, shapeOf, share, stepForward } from './scenario.js'

// Redis 6.2 has no PEXPIRETIME. This errs late by the time between the two commands.
const expiryOfMatch = `
  local key = redis.call('KEYS', ARGV[1])[1]
  local left, time = key and redis.call('PTTL', key) or 0, redis.call('TIME')
  return left + time[1] * 1000 + math.floor(time[2] / 1000)`

const moves = many(
  fc.record({ step: stepForward, cost, age: fc.nat(5), actual: fc.option(share(20), { freq: 2 }) }),
  20,
)

const redis = useRedis()

// Under a driven clock only buckets expire, so no other test would notice a TTL that is short.
test.each(algorithms)('a key of %s never expires while any of it is in use', (name) =>
  check(30, shapeOf(name), moves, async (shape, steps) => {
    const { limiter, at } = createRig(redis.open)
    const api = limiter(build(shape))
    const decisions = []
    let now = 0

    async function expectOutlived() {
      const { resetAfterMs } = await api.peek('key')
      if (resetAfterMs === 0) return
      const expiresAt = await redis
        .client()
        .eval(expiryOfMatch, 0, `${redis.prefix()}:*:api:?[0-9]*`)
      expect(expiresAt).toBeGreaterThanOrEqual(START + now + resetAfterMs)
    }

    for (const { step, cost, age, actual } of steps) {
      now += amount(step, shape.windowMs)
      at(now)
      decisions.unshift(await take(api, amount(cost, api.policy.capacity)))
      await expectOutlived()
      if (!decisions[age]) continue
      await api.settle(decisions[age], actual ? amount(actual, api.policy.capacity) : 0)
      await expectOutlived()
    }
  }),
)
