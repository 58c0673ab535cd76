import { memoryStore, tokenBucket } from '@rl/core'
import { createRig, left, take } from '@rl/testing/conformance'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { useRedis } from '../redis.js'
import { usedInBucket } from './models.js'
import { check } from './scenario.js'

const policy = tokenBucket({ limit: 3, window: '7ms', burst: 400 })

// The level mostly rises while old charges are credited, so the marks outgrow their bound.
const rounds = fc.array(
  fc.record({
    stepMs: fc.constantFrom(0, 0, 0, 0, 0, 0, 1, 1, 3, 3, 10, 60),
    costs: fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 2, maxLength: 3 }),
    settled: fc.nat(40),
    actual: fc.constantFrom(0, 0, 1),
  }),
  { minLength: 40, maxLength: 80, size: 'max' },
)

/** Gives what is left after each round, having checked it against the model. */
async function play(open, steps) {
  const { limiter, at } = createRig(open)
  const api = limiter(policy)
  const [charges, unsettled, remaining] = [[], [], []]
  let now = 0
  for (const { stepMs, costs, settled, actual } of steps) {
    now += stepMs
    at(now)
    const [old] = unsettled.splice(settled % unsettled.length, 1)
    // In one batch, the credit falls between two charges.
    const first = take(api, costs[0])
    const credit = old && api.settle(old.decision, actual)
    const decisions = await Promise.all([first, ...costs.slice(1).map((cost) => take(api, cost))])
    await credit
    if (old) old.charge.cost = actual
    for (const [index, decision] of decisions.entries()) {
      if (!decision.allowed) continue
      charges.push({ at: now, cost: costs[index] })
      unsettled.push({ decision, charge: charges.at(-1) })
    }
    remaining.push(await left(api))
    expect(remaining.at(-1)).toBeLessThanOrEqual(400 - usedInBucket(policy, charges, now))
  }
  return remaining
}

const redis = useRedis()

test('a token bucket with many open charges never over-credits, in Lua as in TypeScript', () =>
  check(25, rounds, async (steps) => {
    expect(await play(redis.open, steps)).toEqual(await play((now) => memoryStore({ now }), steps))
  }))
