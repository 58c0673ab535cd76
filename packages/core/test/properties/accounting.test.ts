// Every way to be charged, from several processes over a slow link. Nothing comes back with time,
// so in the end Redis must hold exactly what the callers were told that they had spent.
import {
  calendarWindow,
  concurrency,
  consumeAll,
  fixedWindow,
  schedule,
  slidingLog,
  slidingWindow,
} from '@rl/core'
import { inspect } from '@rl/core/admin'
import { startCluster } from '@rl/testing'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { distantRedis } from '../distant-redis.js'
import { abortAfter, abortReason, sleep, steadily } from '../simulated-time.js'
import { useRedis } from '../use-redis.js'
import { check, many } from './scenario.js'

const KEYS = ['a', 'b']

const step = fc.record({
  afterMs: fc.constantFrom(0, 0, 0, 5, 30, 120),
  process: fc.nat(2),
  key: fc.constantFrom('a', 'a', 'b'),
  action: fc.constantFrom(
    ...'consume partial wait group schedule charge flood flood ban unban override'.split(' '),
  ),
  cost: fc.constantFrom(1, 2, 7, 40, 300),
  abortMs: fc.constantFrom(undefined, undefined, undefined, 3, 25, 70),
  ending: fc.constantFrom('keep', 'keep', 'settle', 'receipt', 'both'),
  actualCost: fc.constantFrom(0, 0, 1, 9),
})

const processOptions = [
  {},
  { prefetch: '100ms', banFor: '50ms' },
  { rememberDenials: '80ms', banFor: ['20ms', '90ms'] },
]

describe.each([
  ['one server', useRedis()],
  ['a Cluster', useRedis(() => startCluster({ primaries: 2 }))],
])('on %s', (_, redis) => {
  test.each([
    ...[fixedWindow, slidingLog, slidingWindow].map((make) => [
      make.name,
      make({ limit: 1000, window: '1y' }),
    ]),
    ['calendarWindow', calendarWindow({ limit: 1000, period: 'year' })],
  ])('%s holds what its callers spent, and no slot is left held', (_, policy) =>
    check(4, many(step, 40), async (steps) => {
      const { elsewhere, run, pass } = distantRedis(redis, 20)
      const slots = concurrency({ limit: 2, lease: '1h', maxHold: '1d' })
      const limiters = processOptions.map((options) => elsewhere(policy, options))
      const streams = limiters.map(({ store }) => elsewhere(slots, { store, name: 'streams' }))
      const spent = { a: 0, b: 0 }

      async function perform({ process, key, action, cost, abortMs, ending, actualCost }) {
        const [api, other] = [limiters[process], limiters[(process + 1) % 3]]
        const signal = abortMs && abortAfter(abortMs)
        const entries = [
          { limiter: api, key, cost },
          { limiter: streams[process], key: 'shared' },
        ]
        const actions = {
          consume: () => api.consume(key, { cost, signal }),
          partial: () => api.consume(key, { cost, atLeast: 1, signal }),
          wait: () => api.wait(key, { cost, timeout: '200ms', signal }),
          charge: () => api.charge(key, cost),
          async group() {
            const { decisions } = await consumeAll(entries, { signal })
            await streams[process].release(decisions[1])
            return decisions[0]
          },
          schedule: () =>
            schedule(entries, ([first]) => sleep(15).then(() => first), {
              timeout: '200ms',
              signal,
            }),
          async flood() {
            const decisions = await steadily(1000, 100, () => api.consume(key))
            for (const { charged } of decisions.slice(0, -1)) spent[key] += charged
            return decisions.at(-1)
          },
          ban: () => api.ban(key, `${cost}ms`),
          unban: () => api.unban(key),
          override: () => api.override(key, { limit: 100 * cost }, { for: '100ms' }),
        }
        const decision = await actions[action]().catch((error) => {
          if (error !== abortReason && error.code !== 'RATE_LIMITED') throw error
        })
        if (!decision?.charged) return
        const receipt = ending !== 'settle' && api.receipt(decision)
        if (ending === 'receipt' || ending === 'both') other.settle(receipt, actualCost)
        if (ending === 'settle' || ending === 'both') api.settle(decision, actualCost)
        spent[key] += ending === 'keep' ? decision.charged : actualCost
      }

      const calls = []
      for (const each of steps) {
        if (each.afterMs > 0) await pass(each.afterMs)
        calls.push(perform(each))
      }
      await run(Promise.all(calls))
      await pass(2000)
      for (const key of KEYS)
        expect(await run(inspect(limiters[0], key))).toMatchObject({ used: spent[key] })
      expect(await run(inspect(streams[0], 'shared'))).toMatchObject({ used: 0 })
    }),
  )
})
