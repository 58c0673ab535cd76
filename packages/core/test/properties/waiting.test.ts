import { algorithms } from '@rl/testing/conformance'
import * as fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { fakeTime } from '../limiter/fake-time.js'
import { check, many } from './scenario.js'

const LIMIT = 6
const reason = new Error('The caller left')

const arrivals = many(
  fc.record({
    afterMs: fc.constantFrom(0, 0, 0, 10, 45),
    cost: fc.constantFrom(1, 1, 1, 2, 5, LIMIT + 1),
    timeoutMs: fc.constantFrom(0, 30, 100, 250, undefined),
    abortMs: fc.constantFrom(undefined, undefined, undefined, 5, 75),
  }),
  15,
)

test.each(algorithms)('%s answers every waiter in time, and admits in order', (_, algorithm) =>
  check(25, arrivals, async (waiters) => {
    const { limiter, timed, pass } = fakeTime()
    const api = limiter(algorithm({ limit: LIMIT, window: '120ms' }))
    const calls = []
    let now = 0
    for (const { afterMs, cost, timeoutMs, abortMs } of waiters) {
      if (afterMs > 0) await pass(afterMs)
      now += afterMs
      const controller = new AbortController()
      if (abortMs) setTimeout(() => controller.abort(reason), abortMs)
      const timeout = timeoutMs === undefined ? undefined : `${timeoutMs}ms`
      calls.push({
        outcome: timed(api.wait('key', { cost, timeout, signal: controller.signal })),
        deadline: now + Math.min(timeoutMs ?? Infinity, abortMs ?? Infinity),
        mustPass: cost <= LIMIT && !timeout && !abortMs,
      })
    }
    await vi.runAllTimersAsync()

    let latestAdmission = 0
    for (const { outcome, deadline, mustPass } of calls) {
      const { allowed, at, error = reason } = await outcome
      expect(error).toBe(reason)
      expect(at).toBeLessThanOrEqual(deadline)
      if (mustPass) expect(allowed).toBe(true)
      if (!allowed) continue
      expect(at).toBeGreaterThanOrEqual(latestAdmission)
      latestAdmission = at
    }
  }),
)
