import { useDeferStream } from '@graphql-yoga/plugin-defer-stream'
import { useResponseCache } from '@graphql-yoga/plugin-response-cache'
import { createLimiter, fixedWindow } from '@rl/core'
import { useRateLimit } from '@rl/graphql/yoga'
import { execute, lexicographicSortSchema, parse } from 'graphql'
import { createYoga } from 'graphql-yoga'
import { describe, expect, test, vi } from 'vitest'
import { codes, perMinute, rig, schemaOf, times } from '../schema/rig.js'
import { serve, useRedis } from './service.js'

const redis = useRedis()
const sdl = `
  interface Work { title: String }
  type Book implements Work { id: ID title: String sequel: Book review: String ${perMinute(1)} }
  type Film implements Work { title: String }
  type Query {
    books(first: Int = 100): [Book] @listSize(slicingArguments: ["first"])
    works: [Work] @listSize(assumedSize: 50)
    book: Book
    limited: Int ${perMinute(1)}
  }
`

/** `books` gives one book, and two more once `gate` opens. `sequel` waits for it too. */
async function library(yoga, { isOpen = true } = {}) {
  const gate = Promise.withResolvers()
  if (isOpen) gate.resolve()
  const policy = fixedWindow({ limit: 1000, window: '1h' })
  const limiter = createLimiter({ store: redis.store(), name: 'points', policy })
  const book = (id) => ({ __typename: 'Book', id, title: `Book ${id}` })
  const books = vi.fn(async function* () {
    yield book(1)
    await gate.promise
    yield* [book(2), book(3)]
  })
  const service = await serve('Yoga', {
    store: redis.store(),
    sdl,
    resolvers: {
      Query: { books, book: () => book(1), works: () => times(4, book) },
      Book: { sequel: () => gate.promise.then(() => book(9)) },
    },
    identify: ({ user }) => user || 'ann',
    cost: { limiter },
    yoga,
  })
  const spent = async (user = 'ann') => 1000 - (await limiter.peek(user, { cost: 0 })).remaining
  return { ...service, gate, books, spent }
}

describe('@defer and @stream', () => {
  const streaming = (options?) => library({ plugins: [useDeferStream()] }, options)

  test('a list from a generator still works without them', async () => {
    const { data, extensions } = await (await streaming()).post('{ books { id } }')
    expect([data.books.length, extensions.cost.actualQueryCost]).toEqual([3, 3])
  })

  test.each([
    ['{ books @stream(initialCount: 1) { id } }', 100, 3],
    ['{ books(first: 5) @stream { ... @defer { sequel { id } } } }', 10, 6],
    ['{ works { title } book { ... @defer { sequel { id } } } }', 52, 6],
  ])('%s keeps streaming, and is settled with its last part', async (query, estimate, actual) => {
    const { subscribe, gate, spent } = await streaming({ isOpen: false })
    const response = subscribe(query)

    expect(await response.next()).toMatchObject({ hasNext: true })
    expect(await spent()).toBe(estimate)
    gate.resolve()
    const rest = await response.all()

    expect(rest.at(-1).extensions.cost).toMatchObject({
      requestedQueryCost: estimate,
      actualQueryCost: actual,
      throttleStatus: { currentlyAvailable: 1000 - actual },
    })
    expect(await spent()).toBe(actual)
  })

  test('a fragment that is deferred three times is paid for three times', async () => {
    const { subscribe } = await streaming()
    const parts = await subscribe(`{ ${'... @defer { books { id } } '.repeat(3)} }`).all()
    expect(parts.at(-1).extensions.cost.actualQueryCost).toBe(9)
  })

  describe('with a scalar that holds any JSON', () => {
    async function lastPart(query, json) {
      const policy = fixedWindow({ limit: 1000, window: '1h' })
      const { subscribe } = await serve('Yoga', {
        sdl: 'scalar JSON type Query { json: JSON }',
        resolvers: { Query: { json } },
        cost: { limiter: createLimiter({ store: redis.store(), name: 'points', policy }) },
        yoga: { plugins: [useDeferStream()] },
      })
      return (await subscribe(query).all()).at(-1)
    }

    test('a record that refers to itself, and has toJSON, is sent', async () => {
      const record = { toJSON: () => ({ id: 1 }) }
      record.self = record
      const { incremental } = await lastPart('{ ... @defer { json } }', () => record)
      expect(incremental[0].data).toEqual({ json: { id: 1 } })
    })
  })

  test('a client that leaves is settled then, for all that it was sent', async () => {
    const { subscribe, books, spent } = await streaming()
    books.mockImplementation(async function* () {
      yield* times(7, () => ({}))
      await Promise.withResolvers().promise
    })
    const response = subscribe('{ books(first: 2) @stream(initialCount: 7) { id } }')
    await response.next()
    expect(await spent()).toBe(2)

    response.leave()

    await expect.poll(() => spent(), { timeout: 10_000 }).toBe(7)
  })

  test('a client that leaves gets no refund', async () => {
    const { handler, spent } = await streaming({ isOpen: false })
    const { schema, execute, contextFactory } = handler.getEnveloped({})
    const document = parse('{ works { title } book { ... @defer { sequel { id } } } }')
    const parts = await execute({ schema, document, contextValue: await contextFactory() })

    await parts.next()
    await parts.return()

    expect(await spent()).toBe(52)
  })

  test('a denial in a later part has its code, and the estimate is kept', async () => {
    const { subscribe, spent } = await streaming()
    const parts = await subscribe('{ books @stream { review } }').all()
    const patches = parts.flatMap(({ incremental = [] }) => incremental)
    expect(patches.flatMap(codes)).toEqual(['RATE_LIMITED', 'RATE_LIMITED'])
    expect(await spent()).toBe(100)
  })
})

describe.each([
  ['before', 'earlier'],
  ['after', 'plugins'],
])('with a response cache listed %s it', (_, place) => {
  const cached = () => library({ [place]: [useResponseCache({ session: () => null })] })

  test("no caller is served another's points", async () => {
    const { post, books, spent } = await cached()

    const first = await post('{ books { title } }', { 'x-user': 'ann' })
    const second = await post('{ books { title } }', { 'x-user': 'bob' })

    expect(books).toHaveBeenCalledOnce()
    expect(first.extensions.cost.throttleStatus.currentlyAvailable).toBe(997)
    expect(second.body).toEqual({ data: first.data })
    expect(await spent('bob')).toBe(0)
  })

  test("the cache's own fields change no price", async () => {
    const { extensions } = await (await cached()).post('{ works { title } }')
    expect(extensions.cost).toMatchObject({ requestedQueryCost: 50, actualQueryCost: 4 })
  })

  test('a refusal is still a 429, and is not stored', async () => {
    const { post } = await cached()
    await post('{ other: limited }', { 'x-user': 'ann' })
    expect((await post('{ limited }', { 'x-user': 'ann' })).status).toBe(429)
    expect((await post('{ limited }', { 'x-user': 'bob' })).status).toBe(200)
  })
})

test("a result that a plugin makes public omits the caller's points", async () => {
  const onExecuteDone = ({ result, setResult }) =>
    setResult({ ...result, extensions: { http: { headers: { 'Cache-Control': 'max-age=60' } } } })
  const { post } = await library({ plugins: [{ onExecute: () => ({ onExecuteDone }) }] })
  const { extensions } = await post('{ book { id } }')
  expect(extensions.cost).toEqual({ requestedQueryCost: 1, actualQueryCost: 1 })
})

test('a later plugin can replace the schema and the executor', async () => {
  const executor = vi.fn(execute)
  const replaced = new WeakSet()
  const plugin = {
    onSchemaChange({ schema, replaceSchema }) {
      if (replaced.has(schema)) return
      const copy = lexicographicSortSchema(schema)
      copy.getQueryType().getFields().limited.resolve = () => 7
      replaced.add(copy)
      replaceSchema(copy)
    },
    onExecute: ({ setExecuteFn }) => setExecuteFn(executor),
  }
  const { post, spent } = await library({ plugins: [plugin] })

  expect((await post('{ limited book { id } }')).data.limited).toBe(7)
  expect((await post('{ limited }')).status).toBe(429)
  expect(executor).toHaveBeenCalledTimes(2)
  expect(await spent()).toBeGreaterThan(0)
})

test('an operation that another plugin stops is free', async () => {
  const onExecute = ({ setResultAndStopExecution }) => setResultAndStopExecution({ data: {} })
  const { post, spent } = await library({ plugins: [{ onExecute }] })
  await post('{ books { id } }')
  expect(await spent()).toBe(0)
})

test('a schema that is made for each request gets its limits', async () => {
  const { post } = await library({ schema: () => schemaOf(sdl) })
  expect([(await post('{ limited }')).status, (await post('{ limited }')).status]).toEqual([
    200, 429,
  ])
})

test("getEnveloped, which sockets use, has the budget and reports no caller's points", async () => {
  const { handler, spent } = await library({})
  const { schema, execute, contextFactory } = handler.getEnveloped({})
  const args = { schema, document: parse('{ books { id } }'), contextValue: await contextFactory() }

  const results = await Promise.all([execute(args), execute(args)])

  const cost = { requestedQueryCost: 100, actualQueryCost: 3 }
  expect(results.map(({ extensions }) => extensions)).toEqual([{ cost }, { cost }])
  expect(await spent()).toBe(6)
})

test('listing the plugin twice charges once', async () => {
  const policy = fixedWindow({ limit: 1000, window: '1h' })
  const limiter = createLimiter({ store: redis.store(), name: 'points', policy })
  const { limits, schema } = rig(sdl, { identify: () => 'ann', cost: { limiter } })
  const yoga = createYoga({ schema, plugins: [useRateLimit(limits), useRateLimit(limits)] })

  await yoga.fetch('/graphql?query={book{id}}')

  expect((await limiter.peek('ann')).remaining).toBe(999)
})
