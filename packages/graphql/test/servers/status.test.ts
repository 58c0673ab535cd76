import { graphql } from 'graphql'
import { describe, expect, test, vi } from 'vitest'
import { codes, perMinute } from '../schema/rig.js'
import { serve, serverNames, useRedis } from './service.js'

const redis = useRedis()
const hourly = '@rateLimit(limit: 1, window: "1h")'
const sdl = `
  type Query {
    limited: Int ${perMinute(1)}
    hourly: Int ${hourly}
    never: Int ${perMinute(0)}
    free: Int
    ample: Int ${perMinute(100)}
    required: Int! ${perMinute(1)}
    broken: Int!
    self: Query
  }
  type Mutation { pay: Int payAndAsk: Int limited: Int ${perMinute(1)} required: Int! ${perMinute(1)} }
`

describe.each(serverNames)('%s', (name) => {
  /** A service on which every limit is used up. */
  async function exhausted(options = {}) {
    const pay = vi.fn(() => 1)
    const payAndAsk = async (_, __, contextValue, { schema }) => {
      pay()
      throw (await graphql({ schema, contextValue, source: '{ limited }' })).errors[0]
    }
    const service = await serve(name, {
      store: redis.store(),
      sdl,
      resolvers: { Query: { self: () => ({}) }, Mutation: { pay, payAndAsk, required: () => 1 } },
      ...options,
    })
    await service.post(['{ limited hourly required }', 'mutation { limited required }'])
    return { pay, ...service }
  }

  test.each([
    ['{ limited }', 429, 0],
    ['{ limited hourly __typename }', 429, 0],
    [
      'query ($no: Boolean = true) { ...F free @skip(if: $no) } fragment F on Query { limited }',
      429,
      0,
    ],
    // graphql 17 keeps a request's variables under these two names, and graphql-jit does not.
    [
      `query ($sources: Boolean = true, $coerced: Boolean = true) {
        limited free @skip(if: $sources) self @skip(if: $coerced) { free }
      }`,
      429,
      0,
    ],
    ['{ limited free }', 200, 0],
    ['{ self { limited } }', 200, 0],
    ['{ limited self { limited } }', 200, 0],
    ['mutation { limited }', 429, 0],
    ['mutation { pay limited }', 200, 1],
    ['mutation { limited pay }', 200, 1],
    ['mutation { pay required }', 200, 1],
    ['mutation { required pay }', 429, 0],
    ['mutation { payAndAsk }', 200, 1],
    [['mutation { pay }', '{ limited }'], 200, 1],
    [['{ limited }'], 200, 0],
  ])('%j, with its limits used up, is %i', async (request, status, payments) => {
    const { post, pay } = await exhausted()
    const response = await post(request)
    expect(response.status).toBe(status)
    expect([response.body].flat().flatMap(codes)).toContain('RATE_LIMITED')
    expect(pay).toHaveBeenCalledTimes(payments)
  })

  test.each([['{ hourly limited }'], ['{ limited hourly }'], [['{ hourly }', '{ limited }']]])(
    'Retry-After for %j is the largest, and the response is not cached',
    async (request) => {
      const { headers } = await (await exhausted()).post(request)
      expect(Number(headers['retry-after'])).toBeGreaterThan(3500)
      expect(Number(headers['retry-after'])).toBeLessThanOrEqual(3600)
      expect(headers['cache-control']).toBe('no-store')
    },
  )

  test('there is no Retry-After where no wait helps, or none is needed', async () => {
    const { post } = await exhausted()
    const responses = [await post('{ never }'), await post('{ free }')]
    expect(responses.map(({ status, headers }) => [status, headers['retry-after']])).toEqual([
      [429, undefined],
      [200, undefined],
    ])
  })

  test('Retry-After tells of a denial that graphql drops from the errors', async () => {
    const { post } = await exhausted()
    // graphql 17 waits for no field below a null, so `ample` holds the response until Redis answers.
    const response = await post('{ self { required broken } ample }')
    expect(response.data.self).toBeNull()
    expect(Number(response.headers['retry-after'])).toBeGreaterThan(0)
  })
})
