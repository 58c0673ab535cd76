import { buildSubgraphSchema } from '@apollo/subgraph'
import { createLimiter, fixedWindow } from '@rl/core'
import { costTypeDefs, rateLimitTypeDefs } from '@rl/graphql'
import { lexicographicSortSchema, parse } from 'graphql'
import { expect, test, vi } from 'vitest'
import { codes, perMinute, rig, times } from '../schema/rig.js'
import { serve, useRedis } from '../servers/service.js'

const redis = useRedis()

const federation = (imports = '', more = '') =>
  `@link(url: "https://specs.apollo.dev/federation/v2.9", import: ["@key" ${imports}] ${more})`
const costSpec = (more = '') =>
  `${federation()} @link(url: "https://specs.apollo.dev/cost/v0.1" ${more})`

function subgraph(sdl, resolvers, options = {}, links = federation()) {
  const typeDefs = parse(`extend schema ${links} ${rateLimitTypeDefs} ${sdl}`)
  const schema = buildSubgraphSchema([{ typeDefs, resolvers }])
  return serve('Apollo', { store: redis.store(), schema, ...options })
}

const entities = (count, __typename) => ({
  query: 'query ($all: [_Any!]!) { _entities(representations: $all) { __typename } }',
  variables: { all: times(count, (id) => ({ __typename, id })) },
})

test.each([
  ['User', `type User @key(fields: "id") ${perMinute(5)} { id: ID! }`, {}],
  [
    'User',
    'type User @key(fields: "id") { id: ID! }',
    { 'User.__resolveReference': { limit: 5, window: '1m' } },
  ],
  [
    'Account',
    `interface Account @key(fields: "id") ${perMinute(5)} { id: ID! }
     type User implements Account @key(fields: "id") { id: ID! }`,
    {},
  ],
])('of 100 references to a limited %s, 5 resolve (%#)', async (type, sdl, fields) => {
  const __resolveReference = vi.fn(({ id }) => ({ id, __typename: 'User' }))
  const { post } = await subgraph(sdl, { [type]: { __resolveReference } }, { fields })

  const { status, data, errors } = await post(entities(100, type))

  expect(__resolveReference).toHaveBeenCalledTimes(5)
  expect(status).toBe(200)
  expect(data._entities.filter(Boolean)).toHaveLength(5)
  expect(codes({ errors })).toEqual(times(95, () => 'RATE_LIMITED'))
  expect(errors[0].path).toEqual(['_entities', 5])
})

test('a limited copy of a limited subgraph charges each resolution of a reference once', async () => {
  const sdl = `type User @key(fields: "id") ${perMinute(5)} { id: ID! }`
  const __resolveReference = vi.fn(({ id }) => ({ id }))
  const typeDefs = parse(`extend schema ${federation()} ${rateLimitTypeDefs} ${sdl}`)
  const resolvers = { User: { __resolveReference } }
  const { limits, schema, run } = rig(buildSubgraphSchema([{ typeDefs, resolvers }]))
  const copy = limits.apply(lexicographicSortSchema(schema))
  const { query, variables } = entities(1, 'User')

  for (let count = 0; count < 10; count++) {
    await run(query, { schema: copy, variableValues: variables })
  }

  expect(__resolveReference).toHaveBeenCalledTimes(5)
})

test('a refused root field is 200, and composition can still read the schema', async () => {
  const { post } = await subgraph(`type Query ${perMinute(0)} { a: Int }`, {})
  const response = await post('{ a }')
  expect([response.status, ...codes(response)]).toEqual([200, 'RATE_LIMITED'])
  expect((await post('{ _service { sdl } }')).data._service.sdl).toContain('type Query')
})

function budget() {
  const policy = fixedWindow({ limit: 100, window: '1h' })
  return { cost: { limiter: createLimiter({ store: redis.store(), name: 'points', policy }) } }
}

const renamed = '{ name: "@cost", as: "@price" } { name: "@listSize", as: "@size" }'

/** `buildSubgraphSchema` defines only the directives that are linked from Federation itself. */
const defined = (cost, listSize) => `
  directive @${cost}(weight: Int!) on OBJECT
  directive @${listSize}(assumedSize: Int) on FIELD_DEFINITION`

test.each([
  ['cost', 'listSize', federation('"@cost" { name: "@listSize" }')],
  ['federation__cost', 'federation__listSize', federation()],
  ['price', 'size', federation(renamed)],
  ['fed__cost', 'fed__listSize', federation('', 'as: "fed"')],
  ['price', 'fed__listSize', federation('{ name: "@cost", as: "@price" }', 'as: "fed"')],
  ['cost', 'cost__listSize', costSpec() + defined('cost', 'cost__listSize')],
  ['dear', 'dear__listSize', costSpec('as: "dear"') + defined('dear', 'dear__listSize')],
  ['price', 'size', costSpec(`import: [${renamed}]`) + defined('price', 'size')],
  ['cost', 'listSize', federation() + costTypeDefs],
])('the budget reads @%s and @%s, and refuses with 200 (%#)', async (cost, listSize, links) => {
  const sdl = `type Query { users: [User] @${listSize}(assumedSize: 4) }
    type User @key(fields: "id") @${cost}(weight: 3) { id: ID! }`
  const { post } = await subgraph(sdl, {}, budget(), links)

  expect((await post('{ users { id } }')).extensions.cost.requestedQueryCost).toBe(12)
  expect((await post(entities(20, 'User'))).extensions.cost.requestedQueryCost).toBe(60)

  const refusals = [await post(entities(20, 'User')), await post(entities(50, 'User'))]
  expect(refusals.map((response) => [response.status, ...codes(response)])).toEqual([
    [200, 'RATE_LIMITED'],
    [200, 'COST_ESTIMATED_TOO_EXPENSIVE'],
  ])
})

test("a subgraph's own @cost is left alone once Federation's has another name", async () => {
  const sdl = `directive @cost(currency: String) on FIELD_DEFINITION
    type Query { total: Int @cost(currency: "EUR") @price(weight: 7) }`
  const { post } = await subgraph(sdl, {}, budget(), federation(renamed))
  expect((await post('{ total }')).extensions.cost.requestedQueryCost).toBe(7)
})
