import { ApolloServerPluginCacheControlDisabled } from '@apollo/server/plugin/disabled'
import { createLimiter, slidingWindow } from '@rl/core'
import { rateLimit } from '@rl/koa'
import DataLoader from 'dataloader'
import { describe, expect, test, vi } from 'vitest'
import { aliases, codes, perMinute, times } from '../schema/rig.js'
import { serve, useRedis } from './service.js'

const redis = useRedis()
const five = perMinute(5)

async function limitedField(options = {}, directives = five) {
  const a = vi.fn(() => 1)
  const service = await serve({
    store: redis.store(),
    sdl: `type Query { a: Int ${directives} free: Int items: [Item] } type Item { a: Int ${directives} }`,
    resolvers: { Query: { a, items: () => times(1000, (id) => ({ id })) }, Item: { a } },
    ...options,
  })
  return { a, ...service }
}

describe('exactly 5 resolvers run', () => {
  test.each([
    ['for 200 aliases', (post) => post(`{ ${aliases(200, 'a')} }`)],
    ['on a 1,000-item list', (post) => post('{ items { a } }')],
    ['for an HTTP batch of 50', (post) => post(times(50, () => '{ a }'))],
    ['for 100 concurrent requests', (post) => Promise.all(times(100, () => post('{ a }')))],
  ])('%s', async (_, send) => {
    const { a, post } = await limitedField()
    await send(post)
    expect(a).toHaveBeenCalledTimes(5)
  })

  test('across two servers', async () => {
    const servers = await Promise.all(
      times(2, () => limitedField({ store: redis.store({ prefix: 'two' }) })),
    )
    await Promise.all(servers.map(({ post }) => post(`{ ${aliases(4, 'a')} }`)))
    expect(servers.flatMap(({ a }) => a.mock.calls)).toHaveLength(5)
  })
})

test.each([
  ['{ a a a }', undefined, 1],
  ['{ a @skip(if: true) free }', undefined, 0],
  ['query Run { free } query Other { a }', 'Run', 0],
])('%s is charged for what runs', async (query, operationName, charged) => {
  const { post } = await limitedField()
  expect((await post({ query, operationName })).errors).toBeUndefined()
  expect(codes(await post(`{ ${aliases(5, 'a')} }`))).toHaveLength(charged)
})

test.each([
  ['an interface, queried through its implementation', five, '', '... on Cat { name }'],
  ['an implementation, queried through its interface', '', five, 'name'],
])('a limit holds on %s', async (_, onInterface, onType, selection) => {
  const name = vi.fn(() => 'Tom')
  const { post } = await serve({
    store: redis.store(),
    sdl: `type Query { pets: [Pet] }
      interface Pet { name: String ${onInterface} }
      type Cat implements Pet { name: String ${onType} }`,
    resolvers: { Query: { pets: () => times(9, () => ({ __typename: 'Cat' })) }, Cat: { name } },
  })
  await post(`{ pets { ${selection} } }`)
  expect(name).toHaveBeenCalledTimes(5)
})

test('User.name and Product.name have separate buckets', async () => {
  const named = () => times(6, () => ({ name: 'x' }))
  const { post } = await serve({
    store: redis.store(),
    sdl: `type Query { users: [User] products: [Product] }
      type User { name: String ${five} } type Product { name: String ${five} }`,
    resolvers: { Query: { users: named, products: named } },
  })
  const { errors } = await post('{ users { name } products { name } }')
  expect(errors.map(({ path }) => path.join('.'))).toEqual(['users.5.name', 'products.5.name'])
})

test('two limits on a field both hold, and a denial charges neither', async () => {
  const { a, post } = await limitedField({}, `${perMinute(3)} ${perMinute(5, 'by: "global"')}`)
  const twenty = `{ ${aliases(20, 'a')} }`

  await post(twenty, { 'x-user': 'ann' })
  expect(a).toHaveBeenCalledTimes(3)
  await post(twenty, { 'x-user': 'bob' })
  expect(a).toHaveBeenCalledTimes(5)
})

test('Koa and GraphQL share a named limiter', async () => {
  const policy = slidingWindow({ limit: 5, window: '1m' })
  const api = createLimiter({ store: redis.store(), name: 'api', policy })
  const before = rateLimit({ limiter: api })
  const { a, post } = await limitedField(
    { before, limiters: { api } },
    '@rateLimit(limiter: "api")',
  )

  await post(`{ ${aliases(9, 'a')} }`)

  expect(a).toHaveBeenCalledTimes(4)
  expect((await post('{ free }')).status).toBe(429)
})

test('an argument reaches Redis only as a hash, and its count can be reset', async () => {
  const { post, limits } = await serve({
    store: redis.store({ prefix: 'hashed' }),
    sdl: `type Query { login(email: String!): Int ${perMinute(1, 'by: "args.email"')} }`,
  })
  const login = async () => (await post('{ login(email: "ann@example.com") }')).status
  expect([await login(), await login()]).toEqual([200, 429])

  const keys = await redis.connection.client.keys('hashed:*login*')
  expect(keys).toEqual([expect.not.stringContaining('example')])

  await limits.reset('Query.login', { args: { email: 'ann@example.com' } })
  expect(await login()).toBe(200)
})

test('a bad directive stops Apollo from starting', async () => {
  await expect(limitedField({}, '@rateLimit(limit: 5, window: "soon")')).rejects.toThrow('Query.a')
})

describe("a limited field without a resolver uses Apollo's fieldResolver", () => {
  const fieldResolver = () => 7
  test.each([
    ['by itself', { apollo: { fieldResolver } }],
    [
      'given it too, when cache control is off',
      {
        fieldResolver,
        apollo: { fieldResolver, plugins: [ApolloServerPluginCacheControlDisabled()] },
      },
    ],
  ])('%s', async (_, options) => {
    const { post } = await limitedField({ resolvers: {}, ...options })
    expect((await post('{ a free }')).data).toEqual({ a: 7, free: 7 })
  })
})

describe('round trips', () => {
  async function scriptCalls() {
    const stats = await redis.connection.client.info('commandstats')
    const counts = [...stats.matchAll(/cmdstat_eval(?:sha)?:calls=(\d+)/g)]
    return counts.reduce((sum, [, calls]) => sum + Number(calls), 0)
  }

  test('200 aliases take at most 4 script calls', async () => {
    const { post } = await limitedField()
    await post('{ a }')
    const before = await scriptCalls()

    const result = await post(`{ ${aliases(200, 'a')} }`)

    expect(codes(result)).toHaveLength(196)
    expect((await scriptCalls()) - before).toBeLessThanOrEqual(4)
  })

  test.each([
    ['one limit', perMinute(5000), 1000],
    ['two limits', `${perMinute(5000)} ${perMinute(5000, 'by: "parent.id"')}`, 1000],
    ['a limit that runs out', perMinute(700), 700],
  ])('a DataLoader behind %s loads a 1,000-item list in one call', async (_, directives, size) => {
    const batches = []
    const loader = new DataLoader(async (ids) => {
      batches.push(ids.length)
      return ids
    })
    const resolvers = {
      Query: { items: () => times(1000, async (id) => ({ id })) },
      Item: { a: ({ id }) => loader.load(id) },
    }
    const { post } = await limitedField({ resolvers }, directives)

    await post('{ items { a } }')

    expect(batches).toEqual([size])
  })
})
