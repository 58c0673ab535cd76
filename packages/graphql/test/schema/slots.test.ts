import { concurrency, createLimiter, fixedWindow } from '@rl/core'
import { execute } from 'graphql'
import { describe, expect, test } from 'vitest'
import { aliases, codes, rig, stillStore } from './rig.js'

const ONE_SLOT = '@rateLimit(limiter: "running")'

/** Another execution holds one of the three slots throughout, so a second release would show. */
async function withSlots(field, { directives = ONE_SLOT, ...settings } = {}) {
  const { store } = stillStore()
  const policy = concurrency({ limit: 3 })
  const running = createLimiter({ store, name: 'running', policy, ...settings })
  const rate = createLimiter({
    store,
    name: 'rate',
    policy: fixedWindow({ limit: 1, window: '1m' }),
  })
  await running.consume('ann')
  const sdl = `type Query { field(n: Int): Int ${directives} list: [Int] ${directives} broken: Int! }
    type Mutation { field: Int ${directives} } type Subscription { field: Int ${directives} }`
  const limited = rig(sdl, { limiters: { running, rate }, root: { field, list: field } })
  const held = async () => 2 - (await running.peek('ann', { cost: 0 })).remaining
  const open = () => limited.limits.subscribe(limited.argsOf('subscription { field }'))
  return { ...limited, running, rate, store, held, open }
}

const fail = () => {
  throw new Error('Failed')
}

test.each([
  ['returns', () => 1],
  ['throws', fail],
  ['returns an error', () => new Error('Failed')],
])('a slot is held until the resolver %s', async (_, end) => {
  const [started, gate] = [Promise.withResolvers(), Promise.withResolvers()]
  const { argsOf, held } = await withSlots(() => {
    started.resolve()
    return gate.promise.then(end)
  })

  const running = execute(argsOf('{ field }'))
  await started.promise
  expect(await held()).toBe(1)
  gate.resolve()
  await running

  expect(await held()).toBe(0)
})

test('a resolver that throws at once frees its slot', async () => {
  const { run, held } = await withSlots(fail)
  expect((await run('{ field }')).errors[0].message).toBe('Failed')
  expect(await held()).toBe(0)
})

test("a query's aliases each need a slot, and a mutation's fields take turns", async () => {
  const { run, held } = await withSlots(() => 1)
  expect(codes(await run(`{ ${aliases(5, 'field')} }`))).toHaveLength(3)
  expect(codes(await run(`mutation { ${aliases(5, 'field')} }`))).toEqual([])
  expect(await held()).toBe(0)
})

test('a cost takes that many slots', async () => {
  const directives = '@rateLimit(limiter: "running", costArg: "n")'
  const { store } = stillStore()
  const running = createLimiter({ store, name: 'running', policy: concurrency({ limit: 3 }) })
  const { run } = rig(`type Query { a(n: Int): Int ${directives} }`, { limiters: { running } })
  expect(codes(await run('{ a(n: 2) b: a(n: 2) c: a(n: 1) }'))).toEqual(['RATE_LIMITED'])
  expect((await running.peek('ann', { cost: 0 })).remaining).toBe(3)
})

test('beside a rate limit, the slot comes back and the rate stays charged', async () => {
  const directives = `${ONE_SLOT} @rateLimit(limiter: "rate")`
  const { passes, held } = await withSlots(() => 1, { directives })
  expect(await passes('{ field }', '{ field }')).toEqual([true, false])
  expect(await held()).toBe(0)
})

test('a shadow limiter refuses nothing, and gives back what it took', async () => {
  const { run, held } = await withSlots(() => 1, { shadow: true })
  expect(codes(await run(`{ ${aliases(5, 'field')} }`))).toEqual([])
  expect(await held()).toBe(0)
})

test('running out of slots can start a ban, and the slots still come back', async () => {
  const { run, running, held } = await withSlots(() => 1, { banFor: '1h' })
  await run(`{ ${aliases(3, 'field')} }`)
  expect((await run('{ field }')).errors[0].extensions.retryAfterMs).toBe(3_600_000)

  await running.unban('ann')

  expect(await held()).toBe(0)
})

test('a store that closes meanwhile does not fail the field', async () => {
  const service = await withSlots(() => service.store.close().then(() => 1))
  expect(await service.run('{ field }')).toEqual({ data: { field: 1 } })
})

test('a list from a generator frees its slot, whether or not this graphql can read it', async () => {
  const { run, held } = await withSlots(async function* () {
    yield 1
  })
  await run('{ list }')
  await expect.poll(held).toBe(0)
})

test('a list that comes after an error has ended the response frees its slot', async () => {
  const [started, gate] = [Promise.withResolvers(), Promise.withResolvers()]
  const list = () => {
    started.resolve()
    return gate.promise.then(async function* () {
      yield 1
    })
  }
  const { run, held } = await withSlots()
  const rootValue = { list, broken: () => started.promise.then(fail) }

  expect((await run('{ list broken }', { rootValue })).data).toBeNull()
  expect(await held()).toBe(1)
  gate.resolve()

  await expect.poll(held).toBe(0)
})

describe('a subscription holds its slot', () => {
  async function* twoEvents(end) {
    yield* [{ field: 1 }, { field: 2 }]
    await end?.()
  }

  test.each([
    ['finishes', undefined],
    ['throws', fail],
  ])('until its iterator %s', async (_, end) => {
    const { open, held } = await withSlots(() => twoEvents(end))
    const events = await open()
    await events.next()
    await events.next()
    expect(await held()).toBe(1)

    await Promise.allSettled([events.next()])
    expect(await held()).toBe(0)
    await events.return()
    expect(await held()).toBe(0)
  })

  test('until it is closed, even before its first event', async () => {
    const { open, held } = await withSlots(() => twoEvents())
    const events = await open()
    expect(await held()).toBe(1)
    await events.return()
    expect(await held()).toBe(0)
  })

  test('until it is closed, even while it waits for an event that never comes', async () => {
    const { open, held } = await withSlots(async function* () {
      yield await Promise.withResolvers().promise
    })
    const events = await open()
    events.next()
    events.return()
    await expect.poll(held).toBe(0)
  })

  test.each([
    ['throws', fail],
    ['gives no iterator', () => 1],
  ])('no longer than a subscribe that %s', async (_, subscribe) => {
    const { open, held } = await withSlots(subscribe)
    await Promise.allSettled([open()])
    expect(await held()).toBe(0)
  })
})
