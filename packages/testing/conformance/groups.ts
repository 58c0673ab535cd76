import { consumeAll, fixedWindow, leakyBucket, tokenBucket } from '@rl/core'
import { describe, expect, test } from 'vitest'
import { algorithms, banned, left, neverFits, passes, type Rig, refused, take } from './rig.js'

const together = (...entries) => consumeAll(entries, { hold: false })

/** `consumeAll` is all or nothing. */
export function groups(setUp: () => Rig) {
  // A cluster keeps the entries of one key together, and must take several steps for two keys.
  describe.each([
    ['one key', 'key'],
    ['two keys', 'other'],
  ])('on %s', (_, other) => {
    describe.each(algorithms)('%s', (_, algorithm) => {
      function pair(options = {}) {
        const rig = setUp()
        const second = rig.limiter(algorithm({ limit: 2, window: '1s' }), { name: 's', ...options })
        const minute = rig.limiter(fixedWindow({ limit: 5, window: '1m' }), { name: 'm' })
        const both = (cost = 1) =>
          together({ limiter: minute, key: other, cost }, { limiter: second, key: 'key', cost })
        return { ...rig, second, minute, both }
      }

      test('calls refused by 2 per second do not use up 5 per minute', async () => {
        const { at, both } = pair()
        let admitted = 0
        for (let call = 0; call < 10; call++) if ((await both()).allowed) admitted++
        expect(admitted).toBe(2)
        at(1100)
        expect(await both()).toMatchObject({
          allowed: true,
          retryAfterMs: 0,
          decisions: [passes(2, { name: 'm' }), passes(1, { name: 's' })],
        })
      })

      test('a denial reports the uncharged remainder of the passing entry', async () => {
        const { second, minute, both } = pair()
        await take(second, 2)
        expect(await both(2)).toMatchObject({
          allowed: false,
          retryAfterMs: 1000,
          decisions: [{ reason: undefined, remaining: 5, resetAfterMs: 0 }, refused(1000)],
        })
        expect(await left(minute, other)).toBe(5)
      })

      test('the wait is the longest, and there is none for a cost that never fits', async () => {
        const { second, minute, both } = pair()
        await take(second, 2)
        await take(minute, 5, other)
        expect(await both(2)).toMatchObject({ allowed: false, retryAfterMs: 60_000 })
        expect(await both(3)).toMatchObject({
          allowed: false,
          retryAfterMs: null,
          decisions: [refused(60_000), neverFits],
        })
      })

      test('each decision settles on its own', async () => {
        const { second, minute, both } = pair()
        const { decisions } = await both(2)
        await second.refund(decisions[1])
        expect([await left(minute, other), await left(second)]).toEqual([3, 2])
      })

      test('the passing entry of a denial has nothing to refund', async () => {
        const { minute, both } = pair()
        await both(2)
        await minute.refund((await both(2)).decisions[0])
        expect(await left(minute, other)).toBe(3)
      })

      test('a denial starts the ban of the entry that ran out', async () => {
        const { at, second, minute, both } = pair({ banFor: '10s' })
        await both(2)
        expect(await both()).toMatchObject({
          retryAfterMs: 10_000,
          decisions: [{ reason: undefined }, banned(10_000)],
        })
        at(4000)
        expect(await second.peek('key')).toMatchObject(banned(6000))
        expect(await both()).toMatchObject({ allowed: false, retryAfterMs: 6000 })
        expect(await left(minute, other)).toBe(3)
      })

      test('a shadow entry reports its denial but does not veto', async () => {
        const { both } = pair({ shadow: true })
        await both(2)
        expect(await both(2)).toMatchObject({
          allowed: true,
          retryAfterMs: 0,
          decisions: [passes(1), { allowed: true, reason: 'limit' }],
        })
      })

      test('a shadow entry is not charged for a call that another entry refused', async () => {
        const { second, minute, both } = pair({ shadow: true })
        await take(minute, 5, other)
        expect(await both()).toMatchObject({ allowed: false })
        expect(await left(second)).toBe(2)
      })

      test('concurrent groups charge every entry or none', async () => {
        const { second, minute, both } = pair()
        const results = await Promise.all(Array.from({ length: 4 }, () => both()))
        expect(results.filter((result) => result.allowed)).toHaveLength(2)
        expect([await left(minute, other), await left(second)]).toEqual([3, 0])
      })
    })
  })

  test.each(algorithms.filter(([name]) => name !== 'leakyBucket'))(
    'duplicates add up on %s',
    async (_, algorithm) => {
      const limiter = setUp().limiter(algorithm({ limit: 10, window: '1s' }))
      const costing = (...costs) =>
        together(...costs.map((cost) => ({ limiter, key: 'key', cost })))
      expect(await costing(6, 6)).toMatchObject({ allowed: false, retryAfterMs: null })
      expect(await costing(3, 4)).toMatchObject({ allowed: true })
      const denial = await costing(2, 2)
      expect(denial.allowed).toBe(false)
      expect(denial.retryAfterMs).toBe((await limiter.peek('key', { cost: 4 })).retryAfterMs)
      expect(await left(limiter)).toBe(3)
    },
  )

  test('an empty group is allowed', async () => {
    expect(await together()).toEqual({ allowed: true, retryAfterMs: 0, decisions: [] })
  })

  test('takes 100 entries, each with its own key, cost and policy', async () => {
    const limiter = setUp().limiter(fixedWindow({ limit: 1, window: '1s' }))
    const policy = tokenBucket({ limit: 150, window: '1m' })
    const entries = Array.from({ length: 100 }, (_, key) => ({ limiter, key, cost: key, policy }))
    const expected = entries.map(({ cost }) => ({ remaining: 150 - cost }))
    expect(await together(...entries)).toMatchObject({ allowed: true, decisions: expected })
    expect(await together(...entries)).toMatchObject({ allowed: false, decisions: expected })
  })

  test("gives a leaky bucket's turn", async () => {
    const { limiter } = setUp()
    const paced = limiter(leakyBucket({ limit: 10, window: '1s' }))
    await take(paced, 3)
    const { decisions } = await together(
      { limiter: paced, key: 'key' },
      { limiter: limiter(fixedWindow({ limit: 5, window: '1m' })), key: 'other' },
    )
    expect(decisions).toMatchObject([passes(6, { delayMs: 300 }), passes(4, { delayMs: 0 })])
  })
}
