import { expect, test } from 'vitest'
import { timelineOf } from '../src/page/timeline.js'

const answer = (askedAt, answeredAt, decision = {}) => ({
  askedAt,
  answeredAt,
  decisions: { leakyBucket: { allowed: true, delayMs: 0, ...decision } },
})

test('a delayed request shows only once its turn has come', () => {
  const answers = [
    answer(0, 0),
    answer(10, 10, { delayMs: 390 }),
    answer(20, 20, { allowed: false }),
  ]
  expect(timelineOf('leakyBucket', answers, 399)).toMatchObject({ delayed: [], refused: [20] })
  expect(timelineOf('leakyBucket', answers, 400)).toMatchObject({
    admitted: [{ at: 0, count: 1 }],
    delayed: [{ arrivedAt: 10, at: 400, count: 2 }],
    peak: 2,
  })
})

test('a slow answer does not make two requests share a window', () => {
  expect(timelineOf('leakyBucket', [answer(0, 300), answer(4000, 4001)], 9000).peak).toBe(1)
  expect(timelineOf('leakyBucket', [answer(0, 1), answer(3990, 3991)], 9000).peak).toBe(2)
})
