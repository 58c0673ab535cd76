import { concurrency, fixedWindow, leakyBucket, schedule, slidingLog, tokenBucket } from '@rl/core'
import { left } from '@rl/testing/conformance'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { simulatedStores } from '../distant-redis.js'
import { abortAfter, sleep, timed } from '../simulated-time.js'
import { useRedis } from '../use-redis.js'
import { check, many } from './scenario.js'

const redis = useRedis()
const SLOTS = 3

const scenario = fc.record({
  algorithm: fc.constantFrom(fixedWindow, slidingLog, tokenBucket, leakyBucket),
  jobs: many(
    fc.record({
      afterMs: fc.constantFrom(0, 0, 0, 1, 10, 45),
      user: fc.integer({ min: 0, max: 4 }),
      cost: fc.constantFrom(1, 1, 2, 5),
      slots: fc.constantFrom(1, 1, 1, 2),
      workMs: fc.constantFrom(0, 5, 60),
      timeoutMs: fc.constantFrom(0, 30, 250, undefined, undefined),
      abortMs: fc.constantFrom(undefined, undefined, undefined, 1, 75),
      ending: fc.constantFrom('keep', 'keep', 'keep', 'refund', 'ban'),
    }),
    25,
  ),
})

test.each(simulatedStores(redis))(
  "on %s, users who share a vendor's limits are all answered in time, and leak nothing",
  (_, simulate, roundTripMs) =>
    check(10, scenario, async ({ algorithm, jobs }) => {
      const { run, pass, limiter } = simulate()
      const perUser = limiter(fixedWindow({ limit: 1000, window: '1h' }), { name: 'user' })
      const tokens = limiter(algorithm({ limit: 6, window: '120ms' }), { name: 'tokens' })
      const streams = limiter(concurrency({ limit: SLOTS }), { name: 'streams' })
      // The first call to Redis takes more than one round trip, as it brings the script.
      await run(left(streams))
      const started = []
      let running = 0

      const calls = []
      for (const [index, job] of jobs.entries()) {
        const { afterMs, user, cost, slots, workMs, timeoutMs, abortMs } = job
        if (afterMs > 0) await pass(afterMs)
        const entries = [
          { limiter: perUser, key: user },
          { limiter: tokens, key: 'key', cost },
          { limiter: streams, key: 'key', cost: slots },
        ]
        const calledAt = Date.now()
        const task = async ([, reserved]) => {
          const waitedMs = Date.now() - calledAt
          started.push({ index, user })
          running += slots
          expect(running).toBeLessThanOrEqual(SLOTS)
          await sleep(workMs)
          if (job.ending === 'refund') await tokens.refund(reserved)
          if (job.ending === 'ban') await tokens.ban('key', '40ms')
          running -= slots
          return { waitedMs }
        }
        const timeout = timeoutMs === undefined ? undefined : `${timeoutMs}ms`
        calls.push(
          timed(schedule(entries, task, { timeout, signal: abortMs && abortAfter(abortMs) })),
        )
      }

      const outcomes = await run(timed(Promise.all(calls)))
      // Far less than a queue that no one had woken would sleep.
      expect(outcomes.ms).toBeLessThan(jobs.length * 250)
      for (const [index, { timeoutMs, abortMs }] of jobs.entries()) {
        const { error, ms, waitedMs = ms } = outcomes[index]
        const mostMs = Math.min(timeoutMs ?? Infinity, abortMs ?? Infinity)
        if (error) expect(error.code ?? error.message).toMatch(/^(RATE_LIMITED|The caller left)$/)
        if (error) expect(mostMs).toBeLessThan(Infinity)
        expect(waitedMs).toBeLessThanOrEqual(mostMs + 2 * roundTripMs)
      }

      await pass(4 * roundTripMs)
      expect(await run(left(streams))).toBe(SLOTS)
      // A caller whose turn falls in a ban gets a new one, behind those whose turns come after it.
      const keepsOrder = algorithm !== leakyBucket || jobs.every(({ ending }) => ending !== 'ban')
      for (const user of new Set(jobs.map((job) => job.user))) {
        const order = started.filter((job) => job.user === user).map((job) => job.index)
        expect((await run(perUser.peek(user))).remaining).toBe(1000 - order.length)
        if (keepsOrder) expect(order).toEqual(order.toSorted((a, b) => a - b))
      }
    }),
)
