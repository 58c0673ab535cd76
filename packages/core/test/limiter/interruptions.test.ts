import {
  concurrency,
  consumeAll,
  createLimiter,
  fixedWindow,
  leakyBucket,
  memoryStore,
  tokenBucket,
  waitAll,
} from '@rl/core'
import { inspect, mostRefused } from '@rl/core/admin'
import { left, take } from '@rl/testing/conformance'
import { times } from '@rl/testing/support'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { distantRedis } from '../distant-redis.js'
import { abortReason, sleep, timed, watch } from '../simulated-time.js'
import { useRedis } from '../use-redis.js'
import { fakeTime } from './fake-time.js'

const redis = useRedis()
const slots = concurrency({ limit: 5 })
const calls = Object.entries({
  consume: (limiter, options) => limiter.consume('key', options),
  consumeAll: (limiter, options) => consumeAll([{ limiter, key: 'key' }], options),
  wait: (limiter, options) => limiter.wait('key', options),
  waitAll: (limiter, options) => waitAll({ limiter, key: 'key' }, options),
})

async function microtasks(count) {
  for (let done = 0; done < count; done++) await null
}

describe.each(calls)('%s', (_, call) => {
  test('ends, and holds a slot only if admitted, in whichever microtask it is aborted', async () => {
    const { run, limiter } = fakeTime()
    for (let count = 0; count < 20; count++) {
      const api = limiter(slots, { name: `api${count}` })
      const controller = new AbortController()
      const outcome = timed(call(api, { signal: controller.signal }))
      await microtasks(count)
      controller.abort(abortReason)
      const { allowed, error } = await run(Promise.race([outcome, sleep(5).then(() => ({}))]))
      expect(allowed ?? error).toBeOneOf([true, abortReason])
      expect(await left(api)).toBe(allowed ? 4 : 5)
    }
  })

  test('leaves no timer, in whichever microtask the store is closed', async () => {
    for (const policy of [slots, leakyBucket({ limit: 5, window: '1s' })]) {
      for (let count = 0; count < 20; count++) {
        const { store, limiter, pass } = fakeTime()
        const api = limiter(policy)
        await take(api)
        const outcome = timed(call(api))
        await microtasks(count)
        await store.close()
        await pass(0)
        expect(vi.getTimerCount()).toBe(0)
        expect((await outcome).error?.code).toBeOneOf([undefined, 'STORE_CLOSED'])
      }
    }
  })

  test('has its slot given back by the time that close() resolves', async () => {
    const { run, pass, store, limiter, elsewhere, link } = distantRedis(redis, 10)
    const outcome = timed(call(limiter(slots)))
    await pass(2)
    await run(store.close())
    link.isCut = true
    await run(outcome)
    expect(await run(left(elsewhere(slots)))).toBe(5)
  })
})

test.each([
  ['an abort', (_, controller) => controller.abort(abortReason)],
  ['close()', (store) => store.close()],
])('%s ends a wait that is about to queue for an overridden limit', async (_, interrupt) => {
  for (let count = 0; count < 20; count++) {
    const { store, limiter, pass } = fakeTime()
    const api = limiter(fixedWindow({ limit: 1, window: '1h' }))
    await api.override('key', { limit: 2 }, { for: '1d' })
    await take(api)
    const controller = new AbortController()
    const hasEnded = watch(api.wait('key', { cost: 2, signal: controller.signal }))
    await microtasks(count)
    interrupt(store, controller)
    await pass(0)
    expect([hasEnded(), vi.getTimerCount()]).toEqual([true, 0])
  }
})

test('a caller held behind others after a pause still gives up at its timeout', async () => {
  const { run, limiter } = fakeTime()
  const api = limiter(leakyBucket({ limit: 10, window: '1s', capacity: 40 }))
  const patient = times(30, () => api.wait('key'))
  const hurried = timed(api.wait('key', { timeout: '3500ms' }))
  await vi.advanceTimersByTimeAsync(0)
  // The clock moves on while no timer runs.
  const now = performance.now.bind(performance)
  const paused = vi.spyOn(performance, 'now').mockImplementation(() => now() + 2000)
  onTestFinished(() => paused.mockRestore())
  expect(await run(hurried)).toMatchObject({ allowed: false })
  expect((await hurried).ms + 2000).toBeLessThanOrEqual(3550)
  await run(Promise.all(patient))
})

test('a waiter keeps its timeout when an earlier one joins the queue ahead of it', async () => {
  const { run, pass, limiter } = distantRedis(redis, 40)
  const api = limiter(tokenBucket({ limit: 10, window: '10s' }))
  await run(api.override('key', { limit: 20 }, { for: '1h' }))
  await run(take(api, 10))
  // This cost is above the policy's limit, so it queues only once Redis has told of the override.
  const costly = api.wait('key', { cost: 20 })
  await pass(20)
  const cheap = timed(api.wait('key', { timeout: '30ms' }))
  expect((await run(cheap)).ms).toBeLessThanOrEqual(70)
  expect((await run(costly)).allowed).toBe(true)
})

describe('fake timers', () => {
  function underFakeTimers(policy, options = undefined, settings = {}) {
    vi.useFakeTimers(options)
    onTestFinished(() => void vi.useRealTimers())
    return createLimiter({ store: memoryStore(), name: 'api', policy, ...settings })
  }

  /** Every timer that was set so far is lost. */
  function replaceFakeTimers() {
    vi.useRealTimers()
    vi.useFakeTimers()
  }

  test("that hold microtasks back, as Jest's do, keep no one waiting who fits", async () => {
    const policy = fixedWindow({ limit: 1, window: '1h' })
    const api = underFakeTimers(policy, { toFake: ['queueMicrotask'] })
    const outcome = await Promise.race([api.wait('key'), microtasks(100)])
    expect(outcome).toMatchObject({ allowed: true })
  })

  test.each([
    ['in a queue', tokenBucket({ limit: 1, window: '20ms' })],
    ['held for its turn', leakyBucket({ limit: 1, window: '20ms', capacity: 5 })],
  ])(
    'that are removed with a caller %s leave no later one hanging',
    async (_, policy) => {
      const api = underFakeTimers(policy, { toFake: ['setTimeout', 'clearTimeout'] })
      await take(api)
      const first = api.wait('key')
      await microtasks(100)
      vi.useRealTimers()
      expect(await Promise.all([api.wait('key'), first])).toMatchObject(
        times(2, () => ({ allowed: true })),
      )
    },
    2000,
  )

  test('that are removed do not stop later slots from being renewed', async () => {
    const api = underFakeTimers(concurrency({ limit: 1, lease: '3s' }))
    await api.release(await take(api))
    replaceFakeTimers()
    await take(api)
    await vi.advanceTimersByTimeAsync(10_000)
    expect(await left(api)).toBe(0)
  })

  const onlyTimers = { toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'] }

  test('that are removed do not stop later refusals from being counted', async () => {
    const policy = fixedWindow({ limit: 0, window: '1h' })
    const api = underFakeTimers(policy, onlyTimers, { trackRefusals: true })
    await api.consume('key')
    replaceFakeTimers()
    await api.consume('key')
    await vi.advanceTimersByTimeAsync(5000)
    expect(await mostRefused(api)).toEqual([{ key: 'key', refusals: 2 }])
  })

  test('that are removed do not stop prefetched units from going back', async () => {
    const policy = fixedWindow({ limit: 100_000, window: '1h' })
    const api = underFakeTimers(policy, undefined, { prefetch: '250ms' })
    for (let call = 0; call < 20; call++) await take(api)
    replaceFakeTimers()
    for (let call = 0; call < 1000; call++) await take(api)
    expect((await inspect(api, 'key')).used).toBeGreaterThan(1020)
    await vi.advanceTimersByTimeAsync(1000)
    expect((await inspect(api, 'key')).used).toBe(1020)
  })
})
