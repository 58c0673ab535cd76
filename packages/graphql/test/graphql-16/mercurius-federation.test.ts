// Mercurius's federation package can't build a schema on graphql 17.
import { buildFederationSchema } from '@mercuriusjs/federation'
import { rateLimitTypeDefs } from '@rl/graphql'
import { expect, test, vi } from 'vitest'
import { perMinute, times } from '../schema/rig.js'
import { serve, useRedis } from '../servers/service.js'

const redis = useRedis()

test("a limit on a subgraph's entity guards its reference resolver", async () => {
  const __resolveReference = vi.fn(({ id }) => ({ id }))
  const schema = buildFederationSchema(`${rateLimitTypeDefs}
    type Query { me: User } type User @key(fields: "id") ${perMinute(5)} { id: ID! }`)
  const resolvers = { User: { __resolveReference } }
  const { post } = await serve('Mercurius', { store: redis.store(), schema, resolvers })

  const { status, errors } = await post({
    query: 'query ($all: [_Any!]!) { _entities(representations: $all) { __typename } }',
    variables: { all: times(20, (id) => ({ __typename: 'User', id })) },
  })

  expect(__resolveReference).toHaveBeenCalledTimes(5)
  expect([status, errors.length]).toEqual([200, 15])
})
