import { consumeAll, fixedWindow } from '@rl/core'
import { inspect } from '@rl/core/admin'
import { describe, expect, test } from 'vitest'
import { banned, buckets, left, MINUTE, passes, type Rig, refused, take } from './rig.js'

/** A key that changed in the first quarter of a minute lives through 75 s, and is gone after that. */
const GONE = 75_001

/** A bucket that was filled under a high limit is forgotten before a low one has drained it. */
export function loweredLimits(setUp: () => Rig) {
  describe.each(buckets)('%s', (_, bucket) => {
    const [fast, slow] = [10_000, 10].map((limit) => bucket({ limit, window: '1m' }))

    /** Each uses 5,000 under the high limit, which holds for less than a second more. */
    const cuts = {
      async 'an override ends'(api) {
        await api.override('key', { limit: 10_000 }, { for: '500ms' })
        await take(api, 5000)
      },
      async 'an override is removed'(api) {
        await api.override('key', { limit: 10_000 }, { for: '1d' })
        await take(api, 5000)
        await api.override('key', null)
      },
      async 'an override is lowered'(api) {
        await api.override('key', { limit: 10_000 }, { for: '1d' })
        await take(api, 5000)
        await api.override('key', { limit: 10 }, { for: '1d' })
      },
      async 'calls pass a lower policy'(api) {
        await api.consume('key', { cost: 5000, policy: fast, hold: false })
      },
    }

    describe.each(Object.entries(cuts))('when %s', (_, cut) => {
      async function afterCut(options = {}) {
        const rig = setUp()
        const api = rig.limiter(slow, options)
        await cut(api)
        rig.at(1000)
        return { ...rig, api }
      }

      test('every answer gives the time at which the key is admitted', async () => {
        const { api, play } = await afterCut()
        const resetAfterMs = GONE - 1000
        const denial = refused(resetAfterMs, { resetAfterMs, remaining: 0 })
        expect(await api.peek('key')).toMatchObject(denial)
        expect(await api.consume('key')).toMatchObject(denial)
        expect(await api.consume('key', { cost: 9, atLeast: 2 })).toMatchObject(denial)
        expect(await take(api, 11)).toMatchObject({ reason: 'cost', resetAfterMs })
        expect(await inspect(api, 'key')).toMatchObject({ used: 5000, resetAfterMs })
        await play(api, [
          [GONE - 1, 1, refused(1, { resetAfterMs: 1 })],
          [GONE, 1, passes(9, { resetAfterMs: 6000, delayMs: 0 })],
        ])
      })

      test('so does a ban, unless it lasts longer', async () => {
        const { api, play } = await afterCut({ banFor: '1m' })
        await play(api, [
          [1000, 1, { ...banned(GONE - 1000), banStarted: true }],
          [2000, 1, { ...banned(GONE - 2000), resetAfterMs: GONE - 2000 }],
          [70_000, 1, banned(MINUTE)],
        ])
      })

      test('so does a group', async () => {
        const { api, at, limiter } = await afterCut()
        const other = limiter(fixedWindow({ limit: 1, window: '1h' }), { name: 'other' })
        const entries = [
          { limiter: other, key: 'other' },
          { limiter: api, key: 'key' },
        ]
        expect(await consumeAll(entries)).toMatchObject({ retryAfterMs: GONE - 1000 })
        at(GONE)
        expect(await consumeAll(entries)).toMatchObject({ allowed: true })
      })

      test('a waiter stays if that time is within its timeout', async () => {
        const { api, at } = await afterCut()
        at(GONE - 2)
        const waiting = api.wait('key', { timeout: '30s' })
        expect(await api.peek('key')).toMatchObject(refused(2))
        at(GONE)
        expect(await waiting).toMatchObject(passes(9))
      })
    })

    function both() {
      const rig = setUp()
      return { ...rig, high: rig.limiter(fast), low: rig.limiter(slow) }
    }

    test('a level that drains first, or nearly, is waited for as usual', async () => {
      const { high, low, play } = both()
      await take(high, 13)
      await play(low, [
        [0, 1, refused(24_000, { resetAfterMs: GONE })],
        [70_000, 0, passes(8, { resetAfterMs: GONE - 70_000 })],
        [70_000, 10, refused(GONE - 70_000)],
        [70_000, 1, passes(7, { resetAfterMs: 14_000 })],
        [GONE, 10, refused(84_000 - GONE)],
      ])
    })

    test('the time follows the last charge, and no later credit', async () => {
      const { high, low, at, play } = both()
      await take(high, 9000)
      at(15_000)
      const last = await take(high, 3000)
      expect(await take(low)).toMatchObject(refused(GONE))
      at(30_000)
      await high.settle(last, 2000)
      await play(low, [
        [30_000, 1, refused(GONE - 15_000)],
        [15_000 + GONE - 1, 1, refused(1)],
        [15_000 + GONE, 1, passes(9)],
      ])
    })

    test('a credit under the high limit frees no more than its own units', async () => {
      const { high, low, at } = both()
      const charge = await take(high, 5000)
      at(6000)
      await high.settle(charge, 4999)
      // The low limit has drained one unit.
      expect(await inspect(low, 'key')).toMatchObject({ used: 4998 })
    })

    test('a clock that steps back lengthens the wait by the gap', async () => {
      const { high, low, at, play } = both()
      at(MINUTE)
      await take(high, 5000)
      at(0)
      await high.charge('key', 1)
      await play(low, [
        [0, 1, refused(MINUTE + GONE)],
        [MINUTE + GONE, 1, passes(9)],
      ])
    })

    test('a cost of 0 keeps nothing for longer', async () => {
      const { high, low, at } = both()
      await take(high, 5000)
      at(MINUTE)
      expect(await take(low, 0)).toMatchObject(refused(GONE - MINUTE))
      expect(await low.charge('key', 0)).toMatchObject({ resetAfterMs: GONE - MINUTE })
      at(GONE)
      expect(await left(low)).toBe(10)
    })

    test('a charge under the low limit makes all of the level its debt', async () => {
      const { high, low, play } = both()
      await take(high, 4999)
      expect(await low.charge('key', 1)).toMatchObject({ resetAfterMs: 500 * MINUTE })
      await play(low, [
        [GONE, 10, refused(500 * MINUTE - GONE)],
        [500 * MINUTE, 10, passes(0)],
      ])
    })

    test.each([
      ['charge', (api) => api.charge('key', 5000)],
      ['settle', async (api) => api.settle(await take(api), 5000)],
    ])('a debt from %s lasts in full, and is reported in full', async (_, runUp) => {
      const { low, play } = both()
      await runUp(low)
      await play(low, [
        [0, 10, refused(500 * MINUTE, { resetAfterMs: 500 * MINUTE })],
        [500 * MINUTE - 1, 10, refused(1)],
        [500 * MINUTE, 10, passes(0)],
      ])
    })

    test('a call under the high limit in the same quarter-window leaves a debt whole', async () => {
      const { high, low, play } = both()
      await low.charge('key', 4999)
      await take(high)
      await play(low, [
        [0, 10, refused(500 * MINUTE)],
        [400 * MINUTE, 10, refused(100 * MINUTE)],
      ])
    })

    test("a debt under the high limit lasts until that limit's rate has paid it", async () => {
      const { high, low, play } = both()
      await high.charge('key', 30_000)
      await play(low, [
        [3 * MINUTE, 1, { reason: 'limit' }],
        [3 * MINUTE + 1, 1, passes(9)],
      ])
    })

    test('a refund does not bring back a bucket that was forgotten', async () => {
      const { high, low, at } = both()
      const debt = await low.charge('key', 5000)
      at(15_000)
      await take(high)
      at(15_000 + GONE)
      await low.settle(debt, 4999)
      expect(await left(low)).toBe(10)
    })
  })
}
