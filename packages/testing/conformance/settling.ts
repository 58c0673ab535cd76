import { fixedWindow, leakyBucket, slidingLog, slidingWindow, tokenBucket } from '@rl/core'
import { describe, expect, test } from 'vitest'
import {
  algorithms,
  buckets,
  every,
  flood,
  left,
  passes,
  type Rig,
  refused,
  take,
  windows,
} from './rig.js'

/** `settle` and `refund` correct a charge, and never add allowance. */
export function settling(setUp: () => Rig) {
  function tenPerSecond(algorithm) {
    const rig = setUp()
    return { ...rig, api: rig.limiter(algorithm({ limit: 10, window: '1s' })) }
  }

  describe.each(algorithms)('%s', (_, algorithm) => {
    test.each([0, 2, 5, 8])('a charge of 5 settles at %i, once only', async (actual) => {
      const { api } = tenPerSecond(algorithm)
      await take(api)
      const decision = await take(api, 5)
      await Promise.all([api.settle(decision, actual), api.settle(decision, 9)])
      await api.refund(decision)
      expect(await left(api)).toBe(9 - actual)
    })

    test('a refund in the next window adds nothing', async () => {
      const { api, at } = tenPerSecond(algorithm)
      const decision = await take(api, 10)
      at(1000)
      await take(api, 10)
      await api.refund(decision)
      expect(await left(api)).toBe(0)
    })

    test('a refund from before a reset adds nothing, even in the same millisecond', async () => {
      const { api } = tenPerSecond(algorithm)
      const decision = await take(api, 10)
      await api.reset('key')
      await take(api, 10)
      await api.refund(decision)
      expect(await left(api)).toBe(0)
    })

    test('a reset made together with the first charge also voids its refund', async () => {
      const { api } = tenPerSecond(algorithm)
      const [decision] = await Promise.all([take(api, 10), api.reset('key')])
      await take(api, 10)
      await api.refund(decision)
      expect(await left(api)).toBe(0)
    })

    test('a clock that steps back does not revive an old refund', async () => {
      const { api, at } = tenPerSecond(algorithm)
      const decision = await take(api, 10)
      at(1000)
      await take(api, 10)
      at(500)
      await api.refund(decision)
      expect(await left(api)).toBe(0)
    })

    test('a huge charge settles down to a small one', async () => {
      const api = setUp().limiter(algorithm({ limit: 10 ** 14, window: '30 days' }))
      await api.settle(await take(api, 10 ** 14), 7)
      expect(await left(api)).toBe(10 ** 14 - 7)
    })

    test('a refund never overfills', async () => {
      const { api, at } = tenPerSecond(algorithm)
      const decision = await take(api, 10)
      at(500)
      await api.refund(decision)
      expect(await left(api)).toBe(10)
    })

    test('10 are available after every consume and refund', async () => {
      const { api, at } = tenPerSecond(algorithm)
      for (const ms of every(100, 3000)) {
        at(ms)
        await api.refund(await take(api))
        expect(await left(api), `at ${ms} ms`).toBe(10)
      }
    })

    test('a denial, a peek and a cost of 0 have nothing to settle', async () => {
      const { api } = tenPerSecond(algorithm)
      await take(api, 6)
      await api.refund(await take(api, 5))
      await api.refund(await api.peek('key'))
      await api.settle(await take(api, 5), 7)
      await api.settle(await api.peek('key'), 3)
      await api.settle(await take(api, 0), 3)
      expect(await left(api)).toBe(4)
    })

    test('a late excess is charged now', async () => {
      const { api, at } = tenPerSecond(algorithm)
      const decision = await take(api, 2)
      at(5000)
      await api.settle(decision, 12)
      expect(await api.peek('key', { cost: 10 })).toMatchObject(refused(1000, { remaining: 0 }))
    })

    test('no debt is large enough to wrap around', async () => {
      const { api } = tenPerSecond(algorithm)
      for (const decision of [await take(api), await take(api), await take(api)]) {
        await api.settle(decision, Number.MAX_SAFE_INTEGER)
        expect(await take(api)).toMatchObject({ reason: 'limit', remaining: 0 })
      }
    })

    test('settles under the policy of the call', async () => {
      const { api } = tenPerSecond(fixedWindow)
      const policy = algorithm({ limit: 100, window: '1m' })
      await api.settle(await api.consume('key', { cost: 50, policy }), 20)
      expect(await api.peek('key', { policy })).toMatchObject(passes(80))
      expect(await left(api)).toBe(10)
    })
  })

  test.each(windows)('%s carries a debt for one window', async (_, algorithm) => {
    const { api, play } = tenPerSecond(algorithm)
    await api.settle(await take(api, 5), 25)
    await play(api, [
      [0, 0, refused(1000, { remaining: 0 })],
      [999, 1, refused(1, { remaining: 0 })],
      [1000, 10, passes(0)],
    ])
  })

  test.each(buckets)('%s pays a debt off at its rate', async (_, algorithm) => {
    const { api, play } = tenPerSecond(algorithm)
    await api.settle(await take(api, 5), 25)
    await play(api, [
      [0, 0, refused(1500, { remaining: 0, resetAfterMs: 2500 })],
      [1599, 1, refused(1, { remaining: 0 })],
      [1600, 1, passes(0)],
    ])
  })

  test.each(Object.entries({ slidingLog, slidingWindow }))(
    '%s credits the admission that was charged, not the latest',
    async (_, algorithm) => {
      const { api, at, play } = tenPerSecond(algorithm)
      await take(api, 2)
      at(300)
      const middle = await take(api, 5)
      at(600)
      await take(api, 3)
      await api.settle(middle, 1)
      await play(api, [
        [600, 5, refused(400, { remaining: 4 })],
        [600, 7, refused(700)],
        [600, 8, refused(1000)],
        [1300, 7, passes(0)],
      ])
    },
  )

  test('tokenBucket credits only what has not refilled', async () => {
    const { api, at } = tenPerSecond(tokenBucket)
    const decision = await take(api, 10)
    at(600)
    await take(api, 6)
    await api.refund(decision)
    expect(await left(api)).toBe(4)
  })

  test('tokenBucket does not credit a charge that an earlier refund let drain', async () => {
    const { api, at } = tenPerSecond(tokenBucket)
    const [first, second] = [await take(api, 5), await take(api, 5)]
    await api.refund(first)
    at(500)
    await take(api, 10)
    await api.refund(second)
    expect(await left(api)).toBe(0)
  })

  test('tokenBucket does not credit the same undrained units twice', async () => {
    const { api, at } = tenPerSecond(tokenBucket)
    const [first, second, third] = await Promise.all([1, 2, 1].map((cost) => take(api, cost)))
    await api.refund(first)
    at(200)
    await take(api)
    await api.refund(third)
    await api.refund(second)
    expect(await left(api)).toBeLessThanOrEqual(9)
  })

  test.each([...windows, ['tokenBucket', tokenBucket]])(
    '%s takes refunds in any order',
    async (_, algorithm) => {
      const { api } = tenPerSecond(algorithm)
      const charges = await Promise.all([1, 2, 3, 4].map((cost) => take(api, cost)))
      const remaining: number[] = []
      for (const index of [1, 3, 0, 2]) {
        await api.refund(charges[index])
        remaining.push(await left(api))
      }
      expect(remaining).toEqual([2, 6, 7, 10])
    },
  )

  test('slidingLog credits an entry that has up to 1,000 after it', async () => {
    const api = setUp().limiter(slidingLog({ limit: 2000, window: '1s' }))
    const [tooDeep, deepest] = [await take(api, 100), await take(api, 10)]
    await flood(api, 1000)
    await api.refund(tooDeep)
    await api.refund(deepest)
    expect(await left(api)).toBe(900)
  })

  test('leakyBucket tells its last turn from another that ends in the same millisecond', async () => {
    const { limiter, at } = setUp()
    const api = limiter(leakyBucket({ limit: 100, window: '1ms', capacity: 200 }))
    const earlier = await take(api, 150)
    at(1)
    await take(api, 40)
    await api.refund(earlier)
    expect(await left(api)).toBeLessThanOrEqual(160)
  })

  test('leakyBucket credits only its last turn, so no two callers share one', async () => {
    const { api } = tenPerSecond(leakyBucket)
    await take(api)
    const [middle, last] = [await take(api, 2), await take(api, 3)]
    await api.refund(middle)
    expect(await left(api)).toBe(4)
    await api.refund(last)
    expect(await take(api)).toMatchObject(passes(6, { delayMs: 300 }))
  })
}
