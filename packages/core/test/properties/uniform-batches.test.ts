import { memoryStore } from '@rl/core'
import { createRig, hourlyRates } from '@rl/testing/conformance'
import fc from 'fast-check'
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
})

async function play({ at, limiter }, shape, rounds) {
  const policy = build(shape)
  const api = limiter(policy)
  const answers = []
  let time = shape.windowMs * 20
  for (const { step, back, cost, keys } of rounds) {
    time += amount(step, shape.windowMs) * (back ? -1 : 1)
    at(time)
    const options = { cost: amount(cost, policy.capacity), hold: false }
    const decisions = await Promise.all(keys.map((key) => api.consume(key, options)))
    answers.push(decisions.map((decision) => ({ ...decision })))
    await api.refund(decisions.at(-1))
  }
  return answers
}

test.each(hourlyRates.map(([name]) => name))(
  '%s decides many keys at once as the memory store does',
  (name) =>
    check(30, shapeOf(name), many(round, 12), async (shape, rounds) => {
      const inMemory = createRig((now) => memoryStore({ now }))
      expect(await play(createRig(redis.open), shape, rounds)).toEqual(
        await play(inMemory, shape, rounds),
      )
    }),
)
