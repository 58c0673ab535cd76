// `@defer` and `@stream` on Apollo Server 6, which runs graphql 17's own executor.
import { concurrency, createLimiter, fixedWindow } from '@rl/core'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { codes, perMinute } from '../schema/rig.js'
import { send } from '../servers/client.js'
import { serve, useRedis } from '../servers/service.js'

const redis = useRedis()
const accept = 'multipart/mixed; incrementalSpec=v0.2'
const sdl = `
  directive @defer(if: Boolean! = true, label: String) on FRAGMENT_SPREAD | INLINE_FRAGMENT
  directive @stream(if: Boolean! = true, label: String, initialCount: Int! = 0) on FIELD
  type Book { id: ID sequel: Book review: String ${perMinute(1)} broken: Int! }
  type Query {
    books(first: Int = 100): [Book]
      @listSize(slicingArguments: ["first"])
      @rateLimit(limiter: "running")
    book: Book
  }
`

/** `books` gives one book, and two more once `gate` opens. */
async function library(options = {}) {
  const store = redis.store()
  const gate = Promise.withResolvers<void>()
  onTestFinished(() => gate.resolve())
  const policy = fixedWindow({ limit: 1000, window: '1h' })
  const points = createLimiter({ store, name: 'points', policy })
  const running = createLimiter({ store, name: 'running', policy: concurrency({ limit: 1 }) })
  async function* books() {
    yield { id: 1 }
    await gate.promise
    yield* [{ id: 2 }, { id: 3 }]
  }
  const { url } = await serve('Apollo', {
    store,
    sdl,
    resolvers: { Query: { books, book: () => ({}) }, Book: { sequel: () => ({}) } },
    identify: () => 'ann',
    limiters: { running },
    cost: { limiter: points },
    ...options,
  })
  const used = async (limiter) => {
    const { limit, remaining } = await limiter.peek('ann', { cost: 0 })
    return limit - remaining
  }
  return {
    gate,
    ask: (request, headers = { accept }, signal?) => send(url, request, headers, signal),
    spent: () => used(points),
    held: () => used(running),
  }
}

async function partsOf(response) {
  const lines = (await response.text()).split('\r\n')
  return lines.filter((line) => line.startsWith('{')).map((line) => JSON.parse(line))
}

const eventually = (read) => expect.poll(read, { timeout: 20_000, interval: 5 })

test.each([
  ['{ books @stream(initialCount: 1) { id } }', 100, 3],
  ['{ books(first: 1) @stream { id } }', 1, 3],
  ['{ books(first: 5) @stream { ... @defer { sequel { id } } } }', 10, 6],
  ['{ book { id } ... @defer { book { sequel { id } } books { id } } }', 103, 6],
])('%s keeps streaming, and is settled with its last part', async (query, estimate, actual) => {
  const { ask, gate, spent, held } = await library()
  const response = await ask(query)

  await eventually(held).toBe(1)
  expect(await spent()).toBe(estimate)
  gate.resolve()
  const parts = await partsOf(response)

  expect(parts.at(-1).extensions.cost).toMatchObject({
    requestedQueryCost: estimate,
    actualQueryCost: actual,
    throttleStatus: { currentlyAvailable: 1000 - actual },
  })
  expect([await spent(), await held()]).toEqual([actual, 0])
})

test('a denial in a later part has its code, and the estimate is kept', async () => {
  const { ask, gate, spent } = await library()
  gate.resolve()
  const parts = await partsOf(await ask('{ books @stream { review } }'))
  const patches = parts.flatMap(({ incremental = [] }) => incremental)
  expect(patches.flatMap(codes)).toEqual(['RATE_LIMITED', 'RATE_LIMITED'])
  expect(await spent()).toBe(100)
})

test('a deferred fragment that fails as a whole keeps the estimate', async () => {
  const { ask, gate, spent } = await library()
  gate.resolve()
  await partsOf(await ask('{ books { id ... @defer { broken } } }'))
  expect(await spent()).toBe(100)
})

describe('a streamed list frees its slot, and keeps the estimate,', () => {
  const query = '{ books @stream(initialCount: 1) { id } }'

  test.each([
    ['if the client does not accept parts', query, 'application/json', 406],
    ['in a batch', [query], accept, 400],
  ])('%s', async (_, request, accept, status) => {
    const { ask, gate, spent, held } = await library()
    gate.resolve()
    expect((await ask(request, { accept })).status).toBe(status)
    await eventually(held).toBe(0)
    expect(await spent()).toBe(100)
  })

  test('if the server never reads its parts', async () => {
    // Koa drops the body in the same way when the client has left.
    const before = (ctx, next) => next().then(() => Object.assign(ctx, { status: 204 }))
    const { ask, spent, held } = await library({ before })
    const timers = vi.spyOn(globalThis, 'setTimeout')
    onTestFinished(() => timers.mockRestore())
    await ask(query)
    expect(await held()).toBe(1)

    const [onUnread, , parts] = timers.mock.calls.find(
      ([, ms, parts]) => ms === 30_000 && parts?.next,
    )
    onUnread(parts)

    await eventually(held).toBe(0)
    expect(await spent()).toBe(100)
  })
})
