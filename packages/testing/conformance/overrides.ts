import { consumeAll, fixedWindow, leakyBucket } from '@rl/core'
import { inspect } from '@rl/core/admin'
import { describe, expect, test } from 'vitest'
import {
  banned,
  buckets,
  HOUR,
  hourly,
  left,
  MINUTE,
  neverFits,
  passes,
  type Rig,
  refused,
  take,
} from './rig.js'

const otherPolicy = fixedWindow({ limit: 1, window: '1s' })
const forADay = { for: '1d' }

/** `override` replaces one key's numbers in every limiter of the name. */
export function overrides(setUp: () => Rig) {
  test.each(buckets)('%s: a time under a low limit frees no units', async (_, bucket) => {
    const { at, limiter } = setUp()
    const api = limiter(bucket({ limit: 1000, window: '1h' }))
    await take(api, 1000)
    await api.override('key', { limit: 10 }, { for: '10m' })
    at(7 * MINUTE)
    await take(api, 1)
    at(10 * MINUTE)
    expect(await left(api)).toBe(166)
  })

  describe.each(buckets)('%s: settling a charge from before a throttle', (_, bucket) => {
    test.each([
      ['upward', 5001, 5000, 5000 * 6 * MINUTE],
      // Units that go back must not keep the key past its expiry, at 75 minutes.
      ['downward', 4999, 4998, (75 - 6) * MINUTE + 1],
    ])('%s drains at the low rate', async (_, actualCost, used, resetAfterMs) => {
      const { at, limiter, elsewhere } = setUp()
      const policy = bucket({ limit: 10_000, window: '1h' })
      const api = limiter(policy)
      const receipt = api.receipt(await take(api, 5000))
      await api.override('key', { limit: 10 }, forADay)
      at(6 * MINUTE)
      await elsewhere(policy).settle(receipt, actualCost)
      expect(await inspect(api, 'key')).toMatchObject({ used, resetAfterMs })
    })
  })

  describe.each(hourly)('%s', (_, limitOf) => {
    /** A limit of 10 with 6 used, which another process has then overridden. */
    async function overridden(limit: number, options = {}) {
      const rig = setUp()
      const [api, operator] = [rig.limiter(limitOf(10), options), rig.elsewhere(otherPolicy)]
      await take(api, 6)
      await operator.override('key', { limit }, forADay)
      return { ...rig, api, operator }
    }

    test('holds at once in a running process and a later one, and keeps the units', async () => {
      const { api, elsewhere, limiter } = await overridden(50)
      expect(await take(api, 20)).toMatchObject(passes(24, { limit: 50, charged: 20 }))
      expect(await take(elsewhere(limitOf(10)), 20)).toMatchObject(passes(4, { limit: 50 }))
      expect(await api.peek('key', { cost: 5 })).toMatchObject({ reason: 'limit', limit: 50 })
      expect(await take(api, 51)).toMatchObject(neverFits)
      expect(await take(api, 1, 'other')).toMatchObject(passes(9, { limit: 10 }))
      expect(await left(limiter(limitOf(10), { name: 'other' }))).toBe(10)
    })

    test('a lower one refuses, is replaced by the next, and goes with null', async () => {
      const { api, operator } = await overridden(4)
      expect(await take(api)).toMatchObject({ reason: 'limit', limit: 4, remaining: 0 })
      expect(await take(api, 5)).toMatchObject(neverFits)
      await operator.override('key', { limit: 7 }, forADay)
      expect(await take(api)).toMatchObject(passes(0, { limit: 7 }))
      await operator.override('key', null)
      expect(await take(api)).toMatchObject(passes(2, { limit: 10 }))
    })

    test('ends on time', async () => {
      const { api, at } = await overridden(50)
      at(24 * HOUR - 1)
      expect(await api.peek('key')).toMatchObject(passes(50, { limit: 50 }))
      at(24 * HOUR)
      expect(await api.peek('key')).toMatchObject(passes(10, { limit: 10 }))
    })

    test("applies to a call's own policy, a group, a partial grant and a refund", async () => {
      const { api, limiter } = await overridden(50)
      const entries = [
        { limiter: api, key: 'key', cost: 20, policy: limitOf(15) },
        { limiter: limiter(otherPolicy, { name: 'other' }), key: 'other' },
      ]
      const { decisions } = await consumeAll(entries, { hold: false })
      expect(decisions).toMatchObject([passes(24, { limit: 50 }), passes(0, { limit: 1 })])
      const rest = await api.consume('key', { cost: 99, atLeast: 12, hold: false })
      expect(rest).toMatchObject(passes(0, { charged: 24 }))
      await api.refund(rest)
      expect(await left(api)).toBe(24)
    })

    test('decides when a ban starts, and lifts none', async () => {
      const { api, operator } = await overridden(20, { banFor: '2h' })
      expect(await take(api, 14)).toMatchObject(passes(0))
      expect(await take(api)).toMatchObject({ ...banned(2 * HOUR), limit: 20 })
      await operator.override('key', { limit: 30 }, forADay)
      expect(await take(api)).toMatchObject(banned(2 * HOUR))
      await operator.unban('key')
      expect(await take(api)).toMatchObject(passes(9, { limit: 30 }))
    })

    test('clears a denial that this process remembers', async () => {
      const api = setUp().limiter(limitOf(1), { rememberDenials: '1m' })
      await Promise.all([take(api), take(api)])
      await api.override('key', { limit: 2 }, forADay)
      expect(await take(api)).toMatchObject(passes(0))
    })
  })

  test.each(buckets)('a %s takes a rate and a size', async (_, bucket) => {
    const { limiter, play } = setUp()
    const api = limiter(bucket({ limit: 10, window: '1s' }))
    await api.override('key', { limit: 500, burst: 50 }, forADay)
    await play(api, [
      [0, 51, neverFits],
      [0, 50, passes(0, { limit: 500, resetAfterMs: 100 })],
      [0, 5, refused(10)],
      [10, 5, passes(0)],
    ])
  })

  test("a leaky bucket's turns follow the new rate", async () => {
    const api = setUp().limiter(leakyBucket({ limit: 10, window: '1s' }))
    await api.override('key', { limit: 100 }, forADay)
    await take(api, 3)
    expect(await take(api)).toMatchObject({ delayMs: 30 })
  })

  test('a window has no use for a burst', async () => {
    const api = setUp().limiter(otherPolicy)
    await api.override('key', { limit: 500, burst: 50 }, forADay)
    expect(await take(api, 100)).toMatchObject(passes(400))
  })

  test('each key of a batch has its own', async () => {
    const { limiter, elsewhere } = setUp()
    const keys = Array.from({ length: 300 }, (_, key) => key)
    const limitOf = (key: number) => (key % 2 ? key + 2 : 1)
    const operator = elsewhere(otherPolicy)
    const odd = keys.filter((key) => key % 2)
    await Promise.all(odd.map((key) => operator.override(key, { limit: limitOf(key) }, forADay)))
    const api = limiter(otherPolicy)
    expect(await Promise.all(keys.map((key) => api.consume(key)))).toMatchObject(
      keys.map((key) => passes(limitOf(key) - 1, { limit: limitOf(key) })),
    )
  })
}
