import { createLimiter, fixedWindow } from '@rl/core'
import { createGraphQLLimits } from '@rl/graphql'
import { mercuriusRateLimit } from '@rl/graphql/mercurius'
import Fastify from 'fastify'
import { parse } from 'graphql'
import mercurius from 'mercurius'
import { describe, expect, test, vi } from 'vitest'
import { aliases, codes, perMinute, schemaOf, times } from '../schema/rig.js'
import { BOOKS, serveLibrary } from './library.js'
import { serve, useRedis } from './service.js'

const redis = useRedis()
const library = (options?) => serveLibrary('Mercurius', redis.store(), options)
const sdl = `type Query { a: Int ${perMinute(2)} items: [Item] } type Mutation { items: [Item] }
  type Item { a: Int ${perMinute(700)} }`

describe.each(['Mercurius', 'Mercurius with JIT'])('%s', (name) => {
  const start = (options) => serve(name, { store: redis.store(), sdl, ...options })

  test.each(['query', 'mutation'])(
    'a loader in a %s gets the admitted items in one call',
    async (kind) => {
      const a = vi.fn(async (queries) => queries.map(({ obj }) => obj.id))
      const items = () => times(1000, (id) => ({ id }))
      const resolvers = { Query: { items }, Mutation: { items } }
      const { post } = await start({ resolvers, mercurius: { loaders: { Item: { a } } } })

      expect(codes(await post(`${kind} { items { a } }`))).toHaveLength(300)
      expect(a.mock.calls.map(([queries]) => queries.length)).toEqual([700])
    },
  )

  test('resolvers that are defined later, even while it runs, are limited', async () => {
    const setUp = (app) => app.graphql.defineResolvers({ Query: { a: () => 1 } })
    const { post, app } = await start({ setUp })
    expect((await post('{ a }')).data.a).toBe(1)

    app.graphql.defineResolvers({ Query: { a: () => 2 } })
    expect((await post('{ b: a c: a }')).data).toEqual({ b: 2, c: null })
  })

  test('a schema that is extended later, or replaced while it runs, is limited', async () => {
    const setUp = (app) => app.graphql.extendSchema(`extend type Query { b: Int ${perMinute(1)} }`)
    const { post, app } = await start({ setUp })
    expect(codes(await post('{ b again: b }'))).toEqual(['RATE_LIMITED'])

    app.graphql.replaceSchema(schemaOf(`type Query { c: Int ${perMinute(1)} }`))
    expect(codes(await post('{ c again: c }'))).toEqual(['RATE_LIMITED'])
  })
})

test('the plugin leaves JIT on', async () => {
  const { post } = await serve('Mercurius with JIT', {
    store: redis.store(),
    sdl,
    resolvers: { Query: { a: (_, __, ___, info) => info.compiled } },
    mercurius: { compilerOptions: { resolverInfoEnricher: () => ({ compiled: 1 }) } },
  })
  expect((await post('{ a }')).data.a).toBe(1)
})

test('a schema that had its limits before Mercurius gave it resolvers keeps them', async () => {
  const limits = createGraphQLLimits({ store: redis.store(), identify: () => 'ann' })
  const schema = limits.apply(schemaOf(`${sdl} type Subscription { tick: Int ${perMinute(0)} }`))
  const subscribe = vi.fn()
  const app = Fastify()
  const resolvers = { Query: { a: () => 1 }, Subscription: { tick: { subscribe } } }
  await app.register(mercurius, { schema, resolvers, subscription: true })

  expect(codes(await app.graphql(`{ ${aliases(3, 'a')} }`))).toEqual(['RATE_LIMITED'])
  const document = parse('subscription { tick }')
  expect(codes(await limits.subscribe({ schema, document }))).toEqual(['RATE_LIMITED'])
  expect(subscribe).not.toHaveBeenCalled()
  await app.close()
})

test('app.graphql has the budget, for several calls at once on one context', async () => {
  const { app, spent } = await library()
  const query = `query All ${BOOKS} query Two { books(first: 2) { title } }`
  const context = {}

  const results = await Promise.all(
    ['All', 'Two'].map((name) => app.graphql(query, context, {}, name)),
  )

  expect(results.map(({ extensions }) => extensions.cost.requestedQueryCost)).toEqual([1000, 2])
  expect(await spent()).toBe(5)
  await expect(app.graphql('{ books(first: 99999) { title } }')).rejects.toMatchObject({
    extensions: { code: 'COST_ESTIMATED_TOO_EXPENSIVE' },
  })
})

test("a refusal of a resolver's own query does not become the request's status", async () => {
  const items = async (_, __, { reply, client }) => {
    await reply.graphql(`{ ${aliases(2, 'a')} }`, { client })
    return [{ a: (await reply.graphql('{ a }', { client })).errors.length }]
  }
  const { post } = await serve('Mercurius', {
    store: redis.store(),
    sdl,
    resolvers: { Mutation: { items } },
  })
  expect(await post('mutation { items { a } }')).toMatchObject({
    status: 200,
    data: { items: [{ a: 1 }] },
  })
})

test('the budget prices the variables that a later hook has put in', async () => {
  const setUp = (app) => app.graphql.addHook('preExecution', async () => ({ variables: { n: 50 } }))
  const { post } = await library({ setUp })
  const query = 'query ($n: Int) { books(first: $n) { title } }'
  expect((await post({ query, variables: { n: 1 } })).extensions.cost.requestedQueryCost).toBe(50)
})

test("a reply that a hook makes public omits the caller's points", async () => {
  const setUp = (app) =>
    app.graphql.addHook('onResolution', async (_, { reply }) => {
      reply.header('cache-control', 'public, max-age=60')
    })
  const { extensions } = await (await library({ setUp })).post(BOOKS)
  expect(extensions.cost).toEqual({ requestedQueryCost: 1000, actualQueryCost: 3 })
})

test('registering it twice charges once', async () => {
  const policy = fixedWindow({ limit: 10, window: '1h' })
  const limiter = createLimiter({ store: redis.store(), name: 'points', policy })
  const limits = createGraphQLLimits({ identify: () => 'ann', cost: { limiter } })
  const app = Fastify()
  app.register(mercurius, { schema: schemaOf('type Query { a: Int @cost(weight: 3) }') })
  await app
    .register(mercuriusRateLimit, { limits })
    .register(mercuriusRateLimit, { limits })
    .ready()

  await app.graphql('{ a }')

  expect((await limiter.peek('ann')).remaining).toBe(7)
})

test.each([
  [{ limits: createGraphQLLimits({ identify: () => 'ann' }) }, 'after Mercurius'],
  [{ limits: {} }, 'createGraphQLLimits'],
  [{ limit: 1 }, "'limit'"],
])('a wrong set-up stops the start-up (%#)', async (options, remedy) => {
  await expect(Fastify().register(mercuriusRateLimit, options).ready()).rejects.toThrow(remedy)
})
