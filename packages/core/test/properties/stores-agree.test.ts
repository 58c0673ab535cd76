import { memoryStore } from '@rl/core'
import { createRig, hourly, START, take } from '@rl/testing/conformance'
import { times } from '@rl/testing/support'
import { describe, expect, test } from 'vitest'
import { useRedis } from '../use-redis.js'
import { check, run, scenarioOf } from './scenario.js'

const redis = useRedis()
const inMemory = () => createRig((now) => memoryStore({ now }))

const withinOneWindow = ({ rounds, ...scenario }) => ({
  ...scenario,
  other: scenario.main,
  rounds: rounds
    .slice(0, 11)
    .map((round) => ({ ...round, back: false, step: { twelfths: 1, plus: 0 } })),
})

const underOnePolicy = ({ main, rounds }) => ({
  main,
  changedLimit: main.limit,
  other: main,
  rounds: rounds.map(({ step, operations }) => ({
    step,
    operations: operations.filter(({ override }) => !override),
  })),
})

/** A bucket's TTL is for the rate that wrote it. Every other TTL must hold for any limit. */
const withKeysOutliving = (scenario) =>
  [scenario.main, scenario.other].some(({ algorithm }) => algorithm.endsWith('Bucket'))
    ? underOnePolicy(scenario)
    : { ...scenario, rounds: scenario.rounds.map((round) => ({ ...round, back: false })) }

// Deletes the keys that would have expired by a time of the driven clock. A key with a TTL of
// under a year was timed by the real clock.
const expireKeys = `
  for _, key in ipairs(redis.call('KEYS', ARGV[1])) do
    local left, time = redis.call('PTTL', key), redis.call('TIME')
    local expiry = left + time[1] * 1000 + math.floor(time[2] / 1000)
    if left > 3e10 and expiry < tonumber(ARGV[2]) then redis.call('DEL', key) end
  end`

describe.each(hourly)('%s', (name) => {
  test('Lua and TypeScript agree on every field', () =>
    check(45, scenarioOf(name), async (scenario) => {
      expect(await run(createRig(redis.open), scenario)).toEqual(await run(inMemory(), scenario))
    }))

  // Under a driven clock Redis forgets only buckets. Both scenarios keep to what a key's TTL promises.
  test.each([
    ['within one window, under changing limits', withinOneWindow],
    ['over many windows, under one policy', underOnePolicy],
  ])('a memory store that is swept agrees too: %s', (_, restrict) =>
    check(8, scenarioOf(name).map(restrict), async (scenario) => {
      let keys = 0
      const beforeRound = (limiter) =>
        Promise.all(times(keys === 0 ? 1500 : 50, () => take(limiter, 1, keys++)))
      expect(await run(inMemory(), scenario, { beforeRound })).toEqual(
        await run(createRig(redis.open), scenario),
      )
    }),
  )

  test('letting keys expire in Redis changes no answer', () =>
    check(20, scenarioOf(name).map(withKeysOutliving), async (scenario) => {
      const forEver = await run(createRig(redis.open), scenario)
      const beforeRound = (_, time) =>
        redis.client().eval(expireKeys, 0, `${redis.prefix()}:*`, START + time)
      await redis.client().flushall()
      expect(await run(createRig(redis.open), scenario, { beforeRound })).toEqual(forEver)
    }))

  test('a batch equals the same operations one by one', () =>
    check(20, scenarioOf(name), async (scenario) => {
      const oneByOne = await run(createRig(redis.open), scenario)
      expect(await run(createRig(redis.open), scenario, { together: true })).toEqual(oneByOne)
    }))
})
