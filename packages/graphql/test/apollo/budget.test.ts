import { HeaderMap } from '@apollo/server'
import { createLimiter, fixedWindow } from '@rl/core'
import { GraphQLError } from 'graphql'
import { expect, test, vi } from 'vitest'
import { codes, doubling, times } from '../schema/rig.js'
import { serve, useRedis } from './service.js'

const redis = useRedis()
const sdl = `
  enum CacheControlScope { PUBLIC PRIVATE }
  directive @cacheControl(maxAge: Int, scope: CacheControlScope) on FIELD_DEFINITION
  type Query {
    books(first: Int = 1000): [Book] @listSize(slicingArguments: ["first"])
    broken: Int!
    open: Book @cacheControl(maxAge: 60)
    mine: Book @cacheControl(maxAge: 60, scope: PRIVATE)
  }
  type Book { title: String next: Book }
`
const BOOKS = '{ books { title } }'

async function library({ limit = 100_000, maxPerOperation = 20_000, ...options } = {}) {
  const policy = fixedWindow({ limit, window: '1h' })
  const limiter = createLimiter({ store: redis.store(), name: 'points', policy })
  const books = vi.fn((_, { first }) => times(3, () => ({})).slice(0, first))
  const broken = () => Promise.reject(new Error('broken'))
  const service = await serve({
    sdl,
    resolvers: { Query: { books, broken } },
    identify: () => 'ann',
    cost: { limiter, maxPerOperation },
    ...options,
  })
  const spent = async () => limit - (await limiter.peek('ann', { cost: 0 })).remaining
  return { books, spent, ...service }
}

test('the estimate is reserved, then settled to the actual cost', async () => {
  const { post, spent } = await library({ limit: 3600 })
  expect((await post(BOOKS)).extensions.cost).toEqual({
    requestedQueryCost: 1000,
    actualQueryCost: 3,
    throttleStatus: { maximumAvailable: 3600, currentlyAvailable: 3597, restoreRate: 1 },
  })
  expect(await spent()).toBe(3)
})

test('one cached document is costed by its real size each time, and never below 0', async () => {
  const { post } = await library()
  const query = 'query ($n: Int) { books(first: $n) { title } }'
  const estimates = []
  for (const n of [1, 10_000, undefined, -1000]) {
    estimates.push((await post({ query, variables: { n } })).extensions.cost.requestedQueryCost)
  }
  expect(estimates).toEqual([1, 10_000, 1000, 10])
})

test('the estimate is kept when a non-null sibling throws', async () => {
  const { post, spent } = await library()
  const { data, extensions } = await post('{ books { title } broken }')
  expect(data).toBeNull()
  expect(extensions.cost.actualQueryCost).toBe(1000)
  expect(await spent()).toBe(1000)
})

test.each(['__schema', 'IntrospectionQuery'])('a query named %s costs as usual', async (name) => {
  const { post } = await library()
  expect((await post(`query ${name} ${BOOKS}`)).extensions.cost.requestedQueryCost).toBe(1000)
})

// Recent versions of graphql refuse 30 in validation, before the budget is asked; earlier ones don't.
test.each([
  [30, { dangerouslyDisableValidation: true }],
  [10, {}],
])('%i fragments that each spread the next twice are refused with 400', async (levels, apollo) => {
  const { post, books, spent } = await library({ apollo, maxPerOperation: 1000 })
  const response = await post(`{ books(first: 1) { ...F0 } } ${doubling(levels, 'Book', 'next')}`)
  expect([response.status, ...codes(response)]).toEqual([400, 'COST_ESTIMATED_TOO_EXPENSIVE'])
  expect(books).not.toHaveBeenCalled()
  expect(await spent()).toBe(0)
})

test('over budget is 429 with Retry-After, and nothing runs', async () => {
  const { post, books } = await library({ limit: 1002 })
  await post(BOOKS)

  const { status, headers, errors } = await post(BOOKS)

  expect(status).toBe(429)
  expect(errors[0].extensions).toEqual({
    code: 'RATE_LIMITED',
    retryAfterMs: expect.any(Number),
    limit: 1002,
    remaining: 999,
  })
  expect(Number(headers['retry-after'])).toBe(Math.ceil(errors[0].extensions.retryAfterMs / 1000))
  expect(books).toHaveBeenCalledOnce()
})

test('refusals in a batch leave its status at 200', async () => {
  const { post } = await library({ limit: 1500 })
  const { status, body } = await post([BOOKS, BOOKS, '{ books(first: 99999) { title } }'])
  expect(status).toBe(200)
  expect(body.map(codes)).toEqual([[], ['RATE_LIMITED'], ['COST_ESTIMATED_TOO_EXPENSIVE']])
})

test("bad requests keep Apollo's own answers, and are free", async () => {
  const { post, spent } = await library()
  const query = 'query ($n: Int) { books(first: $n) { title } }'
  const responses = [
    await post({ query, variables: { n: 'many' } }),
    await post({ query, operationName: 'Other' }),
    await post('{ nothing }'),
  ]
  expect(responses.map((response) => [response.status, ...codes(response)])).toEqual([
    [400, 'BAD_USER_INPUT'],
    [400, 'OPERATION_RESOLUTION_FAILURE'],
    [400, 'GRAPHQL_VALIDATION_FAILED'],
  ])
  expect(await spent()).toBe(0)
})

test("a missing identity is the server's fault", async () => {
  const { post, books } = await library({ identify: () => undefined })
  const response = await post(BOOKS)
  expect([response.status, ...codes(response)]).toEqual([500, 'MISSING_IDENTITY'])
  expect(books).not.toHaveBeenCalled()
})

test.each([
  ['open', 'max-age=60, public', false],
  ['mine', 'max-age=60, private', true],
])("%s is %s: the caller's figures are shown: %s", async (field, cacheControl, isShown) => {
  const { headers, extensions } = await (await library()).post(`{ ${field} { title } }`)
  expect(headers['cache-control']).toBe(cacheControl)
  expect(extensions.cost.requestedQueryCost).toBe(1)
  expect('throttleStatus' in extensions.cost).toBe(isShown)
})

test.each([
  ['public, max-age=60', false],
  ['Max-Age=60', false],
  ['s-maxage=60, private="set-cookie"', false],
  ['private, max-age=60', true],
  ['no-store, max-age=0', true],
])("under another plugin's %s, the caller's figures are shown: %s", async (header, isShown) => {
  const requestDidStart = async ({ response }) => {
    response.http.headers.set('cache-control', header)
  }
  const { post } = await library({ apollo: { plugins: [{ requestDidStart }] } })
  for (const query of [BOOKS, '{ broken }']) {
    const { headers, extensions } = await post(query)
    expect(headers['cache-control']).toBe(header)
    expect('throttleStatus' in extensions.cost).toBe(isShown)
  }
})

test.each([
  [
    'answers from a cache',
    {
      responseForOperation: async () => ({
        http: { headers: new HeaderMap() },
        body: { kind: 'single', singleResult: { data: { books: [{ title: 'Emma' }] } } },
      }),
    },
  ],
  ['refuses the operation', { didResolveOperation: () => Promise.reject(new GraphQLError('no')) }],
])('the estimate is refunded when another plugin %s', async (_, listener) => {
  const plugins = [{ requestDidStart: async () => listener }]
  const { post, spent } = await library({ apollo: { plugins } })
  const { cost } = (await post(BOOKS)).extensions
  expect(cost).toMatchObject({ requestedQueryCost: 1000, actualQueryCost: 0 })
  expect(await spent()).toBe(0)
})
