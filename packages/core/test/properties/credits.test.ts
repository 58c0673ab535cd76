import { memoryStore, tokenBucket } from '@rl/core'
import { createRig, left, take } from '@rl/testing/conformance'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { useRedis } from '../use-redis.js'
import { usedInBucket } from './models.js'
import { check, many } from './scenario.js'

const policy = tokenBucket({ limit: 3, window: '7ms', burst: 400 })

const round = (stepsMs, maxCost) =>
  fc.record({
    stepMs: fc.constantFrom(...stepsMs),
    costs: many(fc.integer({ min: 1, max: maxCost }), 4),
    settled: fc.nat(40),
    actual: fc.constantFrom(0, 0, 1),
  })

// The level stays near empty, where a credit of what has drained would show.
const lowRounds = many(round([0, 0, 0, 3, 7, 14], 3), 12)

// The level mostly rises while old charges are credited, so the marks outgrow their bound.
const risingRounds = fc.array(round([0, 0, 0, 0, 0, 0, 1, 1, 3, 3, 10, 60], 9), {
  minLength: 40,
  maxLength: 80,
  size: 'max',
})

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
const inMemory = (now) => memoryStore({ now })

test('a token bucket that is almost idle never over-credits', () =>
  check(2000, lowRounds, async (steps) => void (await play(inMemory, steps))))

test('a token bucket with many open charges never over-credits, in Lua as in TypeScript', () =>
  check(25, risingRounds, async (steps) => {
    expect(await play(redis.open, steps)).toEqual(await play(inMemory, steps))
  }))
