import { fixedWindow, slidingLog, slidingWindow } from '@rl/core'
import { expect, test } from 'vitest'
import { every, passes, type Rig, refused } from './rig.js'

/** What sets the three window algorithms apart. */
export function windowAlgorithms(setUp: () => Rig) {
  test('fixedWindow opens at the first admitted request and empties all at once', async () => {
    const { limiter, play } = setUp()
    await play(limiter(fixedWindow({ limit: 10, window: '1s' })), [
      [0, 11, { reason: 'cost' }],
      [250, 4, passes(6, { resetAfterMs: 1000 })],
      [850, 6, passes(0, { resetAfterMs: 400 })],
      [1000, 1, refused(250)],
      [1250, 10, passes(0, { resetAfterMs: 1000 })],
      [2700, 1, passes(9, { resetAfterMs: 1000 })],
    ])
  })

  test('slidingLog lets each admission go exactly one window later', async () => {
    const { limiter, play } = setUp()
    await play(limiter(slidingLog({ limit: 10, window: '1s' })), [
      [0, 3, passes(7)],
      [50, 3, passes(4)],
      [400, 4, passes(0, { resetAfterMs: 1000 })],
      [500, 3, refused(500, { resetAfterMs: 900 })],
      [500, 4, refused(550)],
      [500, 7, refused(900)],
      [999, 1, refused(1)],
      [1000, 4, refused(50, { remaining: 3 })],
      [1050, 4, passes(2)],
      [1400, 6, passes(0)],
    ])
  })

  test('slidingLog stays exact when its lifetime total passes 2^53', async () => {
    const { limiter, play } = setUp()
    const cost = 5 * 10 ** 13 - 1
    const api = limiter(slidingLog({ limit: 2 * cost + 1, window: '1s' }))
    await play(api, [
      ...every(500, 100_000).map((ms) => [ms, cost, passes(ms === 0 ? cost + 1 : 1)]),
      [99_500, 2, refused(500)],
      [99_500, cost + 2, refused(1000)],
    ])
  })

  test('slidingWindow lets a slice go one window after its latest admission', async () => {
    const { limiter, play } = setUp()
    await play(limiter(slidingWindow({ limit: 10, window: '1s' })), [
      [0, 3, passes(7)],
      [50, 3, passes(4)],
      [400, 4, passes(0, { resetAfterMs: 1000 })],
      [500, 6, refused(550, { resetAfterMs: 900 })],
      [500, 7, refused(900)],
      [1000, 1, refused(50, { remaining: 0 })],
      [1050, 6, passes(0)],
      [1400, 4, passes(0)],
    ])
  })

  test('more buckets bring slidingWindow closer to the log', async () => {
    const { limiter, play } = setUp()
    await play(limiter(slidingWindow({ limit: 2, window: '1s', buckets: 20 })), [
      [0, 1, passes(1)],
      [50, 1, passes(0)],
      [999, 1, refused(1)],
      [1000, 1, passes(0)],
    ])
  })

  test.each(Object.entries({ slidingLog, slidingWindow }))(
    '%s allows no double burst across the edge of a window',
    async (_, algorithm) => {
      const { limiter, admittedAt } = setUp()
      const api = limiter(algorithm({ limit: 3, window: '1s' }))
      const times = [0, 999, 999, 1000, 1000, 1000]
      expect(await admittedAt(api, times)).toEqual([0, 999, 999, 1000])
    },
  )

  test('slidingWindow never refuses steady traffic a slice under its limit', async () => {
    const { limiter, admittedAt } = setUp()
    const times = every(50, 4000)
    const api = limiter(slidingWindow({ limit: 22, window: '1s' }))
    expect(await admittedAt(api, times)).toEqual(times)
  })
}
