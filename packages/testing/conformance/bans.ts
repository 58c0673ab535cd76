import { fixedWindow } from '@rl/core'
import { describe, expect, test } from 'vitest'
import { algorithms, banned, every, neverFits, passes, type Rig, take } from './rig.js'

/** `banFor` and `ban`. */
export function bans(setUp: () => Rig) {
  describe.each(algorithms)('%s', (_, algorithm) => {
    const policy = algorithm({ limit: 2, window: '1s' })
    const banFor = '1m'

    test('running out starts a ban whose end traffic does not move', async () => {
      const { limiter, play } = setUp()
      await play(limiter(policy, { banFor }), [
        [0, 2, passes(0)],
        [100, 1, banned(60_000)],
        [200, 1, banned(59_900)],
        [30_000, 1, { ...banned(30_100), remaining: 0, resetAfterMs: 30_100 }],
        [60_099, 1, banned(1)],
        [60_100, 2, passes(0)],
      ])
    })

    test('a short ban restores no allowance, and reports the longer wait', async () => {
      const { limiter, admittedAt, play } = setUp()
      const api = limiter(algorithm({ limit: 2, window: '1h' }), { banFor: '1s' })
      expect(await admittedAt(api, [0, ...every(250, 3000)])).toEqual([0, 0])
      await play(api, [[10_000, 2, banned(3_590_000)]])
    })

    test('peek, wait and a cost that never fits start no ban', async () => {
      const { limiter, play } = setUp()
      const api = limiter(policy, { banFor })
      await take(api, 2)
      expect(await api.peek('key')).toMatchObject({ reason: 'limit' })
      expect(await api.wait('key', { timeout: '1ms' })).toMatchObject({ reason: 'limit' })
      await play(api, [
        [0, 3, neverFits],
        [1000, 2, passes(0)],
      ])
    })

    test('a ban belongs to the name and key, whatever the policy', async () => {
      const { limiter } = setUp()
      const api = limiter(policy, { banFor })
      await take(api, 2)
      await take(api)
      const roomy = fixedWindow({ limit: 1000, window: '1h' })
      expect(await api.consume('key', { policy: roomy })).toMatchObject(banned(60_000))
      expect(await limiter(roomy, { banFor: '1s' }).peek('key')).toMatchObject(banned(60_000))
      expect(await take(api, 1, 'other')).toMatchObject(passes(1))
      expect(await take(limiter(policy, { banFor, name: 'other' }))).toMatchObject(passes(1))
    })

    test('ban() locks a key, charges nothing, and only ever lengthens a ban', async () => {
      const { limiter, play } = setUp()
      const api = limiter(policy, { banFor })
      await api.ban('key', '5s')
      await play(api, [[0, 1, banned(5000)]])
      await api.ban('key', '10s')
      await api.ban('key', '1s')
      await play(api, [
        [9999, 1, banned(1)],
        [10_000, 2, passes(0)],
      ])
    })

    test('a refund lifts no ban, and reset clears both ban and usage', async () => {
      const api = setUp().limiter(policy, { banFor })
      const [first] = [await take(api), await take(api), await take(api)]
      await api.refund(first)
      expect(await take(api)).toMatchObject(banned(60_000))
      await api.reset('key')
      expect(await take(api, 2)).toMatchObject(passes(0))
    })

    test('a ban holds for the calls made together with the one that starts it', async () => {
      const api = setUp().limiter(policy, { banFor })
      expect(await Promise.all([take(api), take(api, 2), take(api)])).toMatchObject([
        passes(1),
        banned(60_000),
        banned(60_000),
      ])
    })
  })
}
