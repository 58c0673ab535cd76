import { memoryStore } from '@rl/core'
import { createRig, hourly, MINUTE } from '@rl/testing/conformance'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { check, many } from './scenario.js'

const moves = many(
  fc.record({
    step: fc.constantFrom(0, 0, 1, 7 * MINUTE, 50 * MINUTE, -MINUTE),
    key: fc.constantFrom('a', 'b'),
    age: fc.nat(8),
    actual: fc.nat(2),
    asText: fc.boolean(),
  }),
  40,
)

// The memory store admits a call with no cost by a shorter way than one that names its cost.
test.each(hourly)('%s answers and settles a cost of 1 alike, named or not', (_, policyOf) =>
  check(30, fc.nat(4), fc.constantFrom(undefined, '10m'), moves, async (limit, banFor, steps) => {
    async function run(options) {
      const { limiter, at } = createRig((now) => memoryStore({ now }))
      const api = limiter(policyOf(limit), { banFor })
      const decisions = []
      let now = 0
      for (const { step, key, age, actual, asText } of steps) {
        now += step
        at(now)
        decisions.unshift(await api.consume(key, options))
        const earlier = decisions[age]
        if (earlier) await api.settle(asText ? api.receipt(earlier) : earlier, actual)
      }
      await api.store.close()
      return decisions
    }
    expect(await run({ hold: false })).toEqual(await run({ hold: false, cost: 1 }))
  }),
)

test('a cost that is a getter of a class is charged', async () => {
  class Options {
    hold = false
    get cost() {
      return 3
    }
  }
  const api = createRig((now) => memoryStore({ now })).limiter(hourly[0][1](5))
  expect(await api.consume('key', new Options())).toMatchObject({ charged: 3, remaining: 2 })
})
