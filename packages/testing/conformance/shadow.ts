import { consumeAll, fixedWindow } from '@rl/core'
import { describe, expect, test } from 'vitest'
import { algorithms, left, passes, type Rig, take } from './rig.js'

/** A shadow limiter counts and reports, and never refuses. */
export function shadow(setUp: () => Rig) {
  describe.each(algorithms)('%s', (_, algorithm) => {
    const policy = algorithm({ limit: 3, window: '1s' })

    test.each([{}, { banFor: '2s' }])('reports what enforcing would, with %o', async (options) => {
      const { limiter, at } = setUp()
      const live = limiter(policy, options)
      const trial = limiter(policy, { ...options, shadow: true })
      const rows = [0, 0, 10, 500, 1000, 1500, 3000].flatMap((ms) => [4, 2].map((n) => [ms, n]))
      for (const [ms, cost] of rows) {
        at(ms)
        expect(await take(trial, cost)).toEqual({ ...(await take(live, cost)), allowed: true })
      }
    })

    test('keeps its usage and bans apart from the live limiter of the same name', async () => {
      const { limiter } = setUp()
      const live = limiter(policy, { banFor: '1m' })
      const trial = limiter(policy, { banFor: '1m', shadow: true })
      await take(trial, 3)
      expect(await take(trial)).toMatchObject({ allowed: true, reason: 'banned' })
      expect(await take(live)).toMatchObject(passes(2))
      await trial.reset('key')
      expect([await left(trial), await left(live)]).toEqual([3, 2])
    })

    test('settles what it charged, and nothing for a call it would have refused', async () => {
      const trial = setUp().limiter(policy, { shadow: true })
      const [charged, uncharged] = [await take(trial, 3), await take(trial, 2)]
      await trial.refund(uncharged)
      expect(await left(trial)).toBe(0)
      await trial.settle(charged, 1)
      expect(await left(trial)).toBe(2)
    })
  })

  test.each([
    [6, 6, 4],
    [11, 1, 10],
  ])(
    'a shadow duplicate that can never fit is not charged and starts no ban: %i and %i',
    async (first, second, remaining) => {
      const policy = fixedWindow({ limit: 10, window: '1s' })
      const limiter = setUp().limiter(policy, { banFor: '1m', shadow: true })
      const group = await consumeAll([first, second].map((cost) => ({ limiter, key: 'key', cost })))
      expect(group).toMatchObject({ allowed: true, decisions: [{}, { reason: 'cost' }] })
      expect(await limiter.peek('key')).toMatchObject(passes(remaining))
    },
  )
}
