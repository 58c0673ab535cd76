import { memoryStore } from '@rl/core'
import { createRig, hourlyRates } from '@rl/testing/conformance'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { useRedis } from '../use-redis.js'
import { amount, build, check, cost, many, shapeOf, stepForward } from './scenario.js'

const redis = useRedis()

/** Alike checks of distinct keys, which is the batch that the script decides on its shortest path. */
const round = fc.record({
  step: stepForward,
  back: fc.constantFrom(false, false, false, false, true),
  cost,
  keys: fc.uniqueArray(fc.nat(39), { minLength: 1, maxLength: 40, size: 'max' }),
  operator: fc.constantFrom(null, null, null, null, 'ban', 'override', 'unban'),
})

/** Without `banFor`, with one length, and with two. Each is a share of the window. */
const banParts = fc.constantFrom([], [8], [12, 3])

async function play({ at, limiter }, shape, parts, rounds) {
  const policy = build(shape)
  const lengths = parts.map((part) => `${Math.ceil(shape.windowMs / part)}ms`)
  const api = limiter(policy, { banFor: parts.length > 0 ? lengths : undefined })
  const forAWhile = `${shape.windowMs}ms`
  const answers = []
  let time = shape.windowMs * 20
  for (const { step, back, cost, keys, operator } of rounds) {
    time += amount(step, shape.windowMs) * (back ? -1 : 1)
    at(time)
    const options = { cost: amount(cost, policy.capacity), hold: false }
    const decisions = await Promise.all(keys.map((key) => api.consume(key, options)))
    answers.push(decisions.map((decision) => ({ ...decision })))
    await api.refund(decisions.at(-1))
    if (operator === 'ban') await api.ban(keys[0], forAWhile)
    if (operator === 'override') await api.override(keys[0], { limit: 3 }, { for: forAWhile })
    if (operator === 'unban') await Promise.all(keys.map((key) => api.unban(key)))
  }
  return answers
}

test.each(hourlyRates.map(([name]) => name))(
  '%s decides many keys at once as the memory store does',
  (name) =>
    check(45, shapeOf(name), banParts, many(round, 12), async (...scenario) => {
      const inMemory = createRig((now) => memoryStore({ now }))
      expect(await play(createRig(redis.open), ...scenario)).toEqual(
        await play(inMemory, ...scenario),
      )
    }),
)
