import { createLimiter, fixedWindow } from '@rl/core'
import { describe, expect, test } from 'vitest'
import { codes, rig, stillStore } from './rig.js'

function counted(directives, root) {
  const { store } = stillStore()
  const policy = fixedWindow({ limit: 10, window: '1m' })
  const limiters = Object.fromEntries(
    ['a', 'b'].map((name) => [name, createLimiter({ store, name, policy })]),
  )
  const sdl = `type Query { field: Int ${directives} } type Subscription { field: Int ${directives} }`
  const used = async (name = 'a') => 10 - (await limiters[name].peek('ann')).remaining
  return { ...rig(sdl, { limiters, root }), used }
}

const limit = (count, more = '', name = 'a') =>
  `@rateLimit(limiter: "${name}", count: ${count} ${more})`
const fail = () => {
  throw new Error('Failed')
}

describe.each([
  ['returns', () => 1, 'SUCCEEDED'],
  ['returns null', () => null, 'SUCCEEDED'],
  ['resolves', async () => 1, 'SUCCEEDED'],
  ['throws', fail, 'FAILED'],
  ['rejects', async () => fail(), 'FAILED'],
  ['returns an error', () => new Error('Failed'), 'FAILED'],
])('a resolver that %s', (_, field, outcome) => {
  test.each(['ALL', 'FAILED', 'SUCCEEDED'])('under count: %s', async (count) => {
    const { run, used } = counted(limit(count, 'cost: 3'), { field })
    const { errors } = await run('{ field }')
    expect(errors?.[0].message).toBe(outcome === 'FAILED' ? 'Failed' : undefined)
    expect(await used()).toBe(count === 'ALL' || count === outcome ? 3 : 0)
  })
})

test('each limit of a field follows its own count', async () => {
  const { run, used } = counted(limit('FAILED') + limit('ALL', '', 'b'), { field: 1 })
  await run('{ field }')
  expect([await used('a'), await used('b')]).toEqual([0, 1])
})

test('a counter that is named for both outcomes is always charged', async () => {
  const { run, used } = counted(limit('FAILED') + limit('SUCCEEDED'), { field: 1 })
  await run('{ field }')
  expect(await used()).toBe(1)
})

test('attempts that are under way count, so parallel guesses gain nothing', async () => {
  const { run } = counted(limit('FAILED', 'cost: 5'), { field: async () => fail() })
  const result = await run('{ a: field b: field c: field }')
  expect(codes(result).filter(Boolean)).toEqual(['RATE_LIMITED'])
})

describe("a subscription's outcome is that of its first event", () => {
  const open = async (field) => {
    const { limits, argsOf, used } = counted(limit('FAILED'), { field })
    return { used, events: await limits.subscribe(argsOf('subscription { field }')) }
  }

  test('which is a success if it comes', async () => {
    const { events, used } = await open(async function* () {
      yield { field: 1 }
      fail()
    })
    await events.next()
    expect(await used()).toBe(0)
    await expect(events.next()).rejects.toThrow('Failed')
    expect(await used()).toBe(0)
  })

  test('which is a failure if the generator throws first', async () => {
    const { events, used } = await open(async function* () {
      yield fail()
    })
    await expect(events.next()).rejects.toThrow('Failed')
    expect(await used()).toBe(1)
  })

  test('and a client that leaves before it keeps the charge', async () => {
    const gate = Promise.withResolvers()
    const { events, used } = await open(async function* () {
      yield await gate.promise
    })
    const pending = events.next()
    const leaving = events.return()
    gate.resolve({ field: 1 })
    await Promise.allSettled([pending, leaving])
    expect(await used()).toBe(1)
  })
})
