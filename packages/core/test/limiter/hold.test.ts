import { getEventListeners } from 'node:events'
import { consumeAll, fixedWindow, leakyBucket } from '@rl/core'
import { algorithms, left, take } from '@rl/testing/conformance'
import { expect, test, vi } from 'vitest'
import { fakeTime } from './fake-time.js'

const paced = leakyBucket({ limit: 10, window: '1s', capacity: 3 })
const reason = new Error('The caller left')

test('consume resolves at its turn, and a denial at once', async () => {
  const { limiter, timed, pass } = fakeTime()
  const api = limiter(paced)
  const calls = [1, 2, 3, 4].map(() => timed(api.consume('key')))
  await pass(1000)
  expect(await Promise.all(calls)).toMatchObject([
    { allowed: true, at: 0 },
    { allowed: true, at: 100 },
    { allowed: true, at: 200 },
    { allowed: false, at: 0 },
  ])
})

test('hold: false, peek and a shadow limiter report the delay without waiting', async () => {
  const { limiter, timed, pass } = fakeTime()
  const [api, trial] = [limiter(paced), limiter(paced, { shadow: true })]
  await Promise.all([take(api), take(trial)])
  const calls = [api.peek('key'), api.consume('key', { hold: false }), trial.consume('key')]
  const outcomes = Promise.all(calls.map(timed))
  await pass(1000)
  expect(await outcomes).toMatchObject(Array(3).fill({ allowed: true, delayMs: 100, at: 0 }))
})

test('a turn further off than one timer can count is not given early', async () => {
  const { limiter, timed, pass } = fakeTime()
  const api = limiter(leakyBucket({ limit: 1, window: '30 days', capacity: 2 }))
  await take(api)
  const call = timed(api.consume('key'))
  await pass(2_592_000_000)
  expect(await call).toMatchObject({ allowed: true, at: 2_592_000_000 })
})

test('an abort while held rejects with its reason and gives the turn back', async () => {
  const { limiter, timed, pass } = fakeTime()
  const api = limiter(paced)
  const controller = new AbortController()
  await take(api)
  const call = timed(api.consume('key', { signal: controller.signal }))
  await pass(40)
  controller.abort(reason)
  await pass(0)
  expect(await call).toEqual({ error: reason, at: 40 })
  expect(await take(api)).toMatchObject({ delayMs: 60 })
  expect(vi.getTimerCount()).toBe(0)
})

test('one abort of many held callers gives every turn back, and needs one listener', async () => {
  const { limiter, timed, pass } = fakeTime()
  const api = limiter(leakyBucket({ limit: 100, window: '10s' }))
  const controller = new AbortController()
  await take(api)
  const calls = Array.from({ length: 50 }, () =>
    timed(api.consume('key', { signal: controller.signal })),
  )
  await pass(0)
  expect(getEventListeners(controller.signal, 'abort')).toHaveLength(1)
  controller.abort(reason)
  expect(await Promise.all(calls)).toEqual(Array(50).fill({ error: reason, at: 0 }))
  expect(await left(api)).toBe(99)
})

test.each(algorithms)('an abort before the answer leaves %s uncharged', async (_, algorithm) => {
  const { limiter, pass } = fakeTime()
  const api = limiter(algorithm({ limit: 5, window: '1s' }))
  await expect(api.consume('key', { signal: AbortSignal.abort(reason) })).rejects.toBe(reason)

  const controller = new AbortController()
  const call = api.consume('key', { signal: controller.signal })
  controller.abort(reason)
  await expect(call).rejects.toBe(reason)
  await pass(0)
  expect(await left(api)).toBe(5)
})

test('once the turn has come, the signal is let go and refunds nothing', async () => {
  const { limiter, pass } = fakeTime()
  const api = limiter(paced)
  const controller = new AbortController()
  await take(api)
  await Promise.all([api.consume('key', { signal: controller.signal }), pass(100)])
  expect(getEventListeners(controller.signal, 'abort')).toEqual([])
  controller.abort()
  await pass(0)
  expect(await left(api)).toBe(2)
})

test('consumeAll holds for its leaky bucket, and an abort refunds every entry', async () => {
  const { limiter, timed, pass } = fakeTime()
  const daily = limiter(fixedWindow({ limit: 5, window: '1d' }))
  const entries = [limiter(paced), daily].map((each) => ({ limiter: each, key: 'key' }))
  const controller = new AbortController()
  const calls = [{}, {}, { signal: controller.signal }].map((options) =>
    timed(consumeAll(entries, options)),
  )
  await pass(150)
  controller.abort(reason)
  await pass(1000)
  expect(await Promise.all(calls)).toMatchObject([
    { allowed: true, at: 0 },
    { allowed: true, at: 100 },
    { error: reason, at: 150 },
  ])
  expect(await left(daily)).toBe(3)
})
