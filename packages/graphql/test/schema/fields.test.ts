import { createLimiter, fixedWindow } from '@rl/core'
import { createGraphQLLimits } from '@rl/graphql'
import {
  buildSchema,
  execute,
  GraphQLInt,
  GraphQLObjectType,
  GraphQLSchema,
  lexicographicSortSchema,
  parse,
} from 'graphql'
import { describe, expect, test, vi } from 'vitest'
import { aliases, as, codes, perMinute, rig, schemaOf, stillStore, times } from './rig.js'

const admitted = ({ data }) => Object.values(data).filter((value) => value !== null).length

test.each(['FIXED_WINDOW', 'SLIDING_LOG', 'SLIDING_WINDOW', 'TOKEN_BUCKET', 'LEAKY_BUCKET'])(
  '%s admits its limit, and one more at the time that it names',
  async (algorithm) => {
    const sdl = `type Query { a: Int @rateLimit(limit: 5, window: "50ms", algorithm: ${algorithm}) }`
    const { run, passes, clock } = rig(sdl, { root: { a: 1 } })

    const result = await run(`{ ${aliases(8, 'a')} }`)
    expect(admitted(result)).toBe(5)

    const { retryAfterMs } = result.errors[0].extensions
    expect(retryAfterMs).toBe(algorithm.endsWith('BUCKET') ? 10 : 50)
    clock.time = retryAfterMs - 1
    expect(await passes('{ a }')).toEqual([false])
    clock.time = retryAfterMs
    expect(await passes('{ a }')).toEqual([true])
  },
)

test('a denial is a located error with the figures, and its siblings survive', async () => {
  const { run } = rig(`type Query { a: Int ${perMinute(1)} b: Int }`, { root: { a: 1, b: 2 } })
  const { stackTraceLimit } = Error

  expect(JSON.parse(JSON.stringify(await run('{ a again: a b }')))).toEqual({
    data: { a: 1, again: null, b: 2 },
    errors: [
      {
        message: 'Rate limit exceeded. Try again in 60 s.',
        locations: [{ line: 1, column: 5 }],
        path: ['again'],
        extensions: { code: 'RATE_LIMITED', retryAfterMs: 60_000, limit: 1, remaining: 0 },
      },
    ],
  })
  expect(Error.stackTraceLimit).toBe(stackTraceLimit)
})

test('fields without limits keep their resolvers and stay synchronous', () => {
  const b = () => 2
  const sdl = `type Query { a: Int ${perMinute(1)} b: Int c: Int }`
  const { schema, argsOf } = rig(sdl, { root: { c: 3 }, resolvers: { 'Query.b': b } })

  expect(schema.getQueryType().getFields().b.resolve).toBe(b)
  expect(schema.getQueryType().getFields().c.resolve).toBeUndefined()
  expect(execute(argsOf('{ b c }'))).toEqual({ data: { b: 2, c: 3 } })
})

test('a queue in a leaky bucket holds up no other field', async () => {
  const order = []
  const sdl = `type Query {
    slow: Int @rateLimit(limit: 2, window: "40ms", algorithm: LEAKY_BUCKET)
    fast: Int ${perMinute(5)}
  }`
  const root = { slow: () => order.push('slow'), fast: () => order.push('fast') }

  await rig(sdl, { root }).run('{ fast a: slow b: slow }')

  expect(order.at(-1)).toBe('slow')
  expect(order).toHaveLength(3)
})

describe('types and interfaces', () => {
  const root = { a: 1, b: 1, c: 1, pet: { __typename: 'Cat', name: 'Tom', age: 3 } }

  test('a limit on a type gives each field a count, extensions of the type included', async () => {
    const sdl = `type Query { a: Int } extend type Query ${perMinute(1)} { b: Int }`
    expect(await rig(sdl, { root }).passes('{ a }', '{ b }', '{ a }', '{ b }')).toEqual([
      true,
      true,
      false,
      false,
    ])
  })

  test('@skipRateLimit drops inherited limits and keeps a field its own', async () => {
    const sdl = `type Query ${perMinute(1)} {
      a: Int @skipRateLimit
      b: Int @skipRateLimit ${perMinute(3)}
    }`
    const { run } = rig(sdl, { root })
    expect(admitted(await run(`{ ${aliases(9, 'a')} }`))).toBe(9)
    expect(admitted(await run(`{ ${aliases(9, 'b')} }`))).toBe(3)
  })

  test("a limit on an interface covers the interface's fields only", async () => {
    const sdl = `type Query { pet: Cat }
      interface Pet ${perMinute(1)} { name: String }
      type Cat implements Pet { name: String age: Int }`
    const { passes } = rig(sdl, { root })
    expect(await passes('{ pet { name age } }', '{ pet { age } }', '{ pet { name } }')).toEqual([
      true,
      true,
      false,
    ])
  })

  test('limits with one window, on a type and its field, are each charged once', async () => {
    const { run } = rig(`type Query ${perMinute(6)} { a: Int ${perMinute(4)} }`, { root })
    expect(admitted(await run(`{ ${aliases(9, 'a')} }`))).toBe(4)
  })

  test('a bucket that an interface and its implementation both name is charged once', async () => {
    const sdl = `type Query { pet: Cat }
      interface Pet { name: String ${perMinute(4, 'bucket: "names", cost: 2')} }
      type Cat implements Pet { name: String ${perMinute(4, 'bucket: "names"')} }`
    const { passes } = rig(sdl, { root })
    expect(await passes(...times(3, () => '{ pet { name } }'))).toEqual([true, true, false])
  })

  test('stacked limits report the longest wait', async () => {
    const sdl = `type Query { a: Int ${perMinute(1)} @rateLimit(limit: 1, window: "1h") }`
    const { errors } = await rig(sdl, { root }).run('{ a b: a }')
    expect(errors[0].extensions.retryAfterMs).toBe(3_600_000)
  })
})

describe('buckets and costs', () => {
  test('fields that name one bucket share it, each at its own cost', async () => {
    const sdl = `type Query {
      a: Int ${perMinute(5, 'bucket: "both", cost: 3')}
      b: Int @rateLimit(limit: 5, window: "60s", bucket: "both")
    }`
    const { passes } = rig(sdl, { root: { a: 1, b: 1 } })
    expect(await passes('{ a b }', '{ a }', '{ b }', '{ b }')).toEqual([true, false, true, false])
  })

  test.each([
    ['n', '{ a(n: 7) }', 14],
    ['n', '{ a }', 6],
    ['n', '{ a(n: null) }', 2],
    ['n', '{ a(n: 0) }', 2],
    ['f', '{ a(f: 2.5) }', 6],
    ['input.ids', '{ a(input: { ids: [1, 2, 3, 4] }) }', 8],
    ['input.ids', '{ a }', 2],
  ])('cost 2 times %s in %s is %i', async (costArg, query, charged) => {
    const policy = fixedWindow({ limit: 100, window: '1m' })
    const limiter = createLimiter({ store: stillStore().store, name: 'shared', policy })
    const sdl = `input In { ids: [ID!] } type Query {
      a(n: Int = 3, f: Float, input: In): Int @rateLimit(limiter: "l", cost: 2, costArg: "${costArg}")
    }`
    await rig(sdl, { limiters: { l: limiter } }).run(query)
    expect((await limiter.peek('ann')).remaining).toBe(100 - charged)
  })

  test.each([
    ['alone', ''],
    ['beside another limit', perMinute(9)],
  ])('a negative costArg, %s, is bad input and costs nothing', async (_, other) => {
    const sdl = `type Query { a(f: Float): Int ${other} ${perMinute(5, 'costArg: "f"')} }`
    const { run } = rig(sdl, { root: { a: 1 } })
    for (const size of [-1000, -0.5]) {
      const { data, errors } = await run(`{ a(f: ${size}) }`)
      expect(data).toEqual({ a: null })
      expect(errors).toMatchObject([{ path: ['a'], extensions: { code: 'BAD_USER_INPUT' } }])
      expect(errors[0].message).toContain('"f" of field "Query.a"')
    }
    expect(await run('{ a(f: 5) }')).toEqual({ data: { a: 1 } })
  })

  test('a shadow limiter lets a negative costArg pass', async () => {
    const policy = fixedWindow({ limit: 1, window: '1m' })
    const trial = createLimiter({ store: stillStore().store, name: 'trial', policy, shadow: true })
    const sdl = 'type Query { a(n: Int): Int @rateLimit(limiter: "trial", costArg: "n") }'
    const { run } = rig(sdl, { limiters: { trial }, root: { a: 1 } })
    expect(await run('{ a(n: -1) }')).toEqual({ data: { a: 1 } })
  })

  test('a cost that can never fit is refused with no time to retry', async () => {
    const sdl = `type Query { a(f: Float): Int ${perMinute(5, 'cost: 9, costArg: "f"')} }`
    const { errors } = await rig(sdl).run('{ a(f: 1e300) }')
    expect(errors[0].extensions).toMatchObject({ code: 'RATE_LIMITED', retryAfterMs: null })
  })

  test('a shadow limiter refuses nothing', async () => {
    const policy = fixedWindow({ limit: 1, window: '1m' })
    const trial = createLimiter({ store: stillStore().store, name: 'trial', policy, shadow: true })
    const { run } = rig('type Query { a: Int @rateLimit(limiter: "trial") }', {
      root: { a: 1 },
      limiters: { trial },
    })
    expect(admitted(await run(`{ ${aliases(3, 'a')} }`))).toBe(3)
  })
})

describe('code-first schemas', () => {
  const limit = { limit: 2, window: '1m' }
  const root = { a: 1, b: 1, c: 1 }
  const counts = (run) =>
    Promise.all(['a', 'b', 'c'].map((name) => run(`{ ${aliases(5, name)} }`).then(admitted)))

  test('take limits by coordinate', async () => {
    const fields = { 'Query.*': limit, 'Query.b': [{ ...limit, limit: 1 }], 'Query.c': false }
    const { run } = rig(buildSchema('type Query { a: Int b: Int c: Int }'), { root, fields })
    expect(await counts(run)).toEqual([2, 1, 5])
  })

  test('take limits from extensions', async () => {
    const query = new GraphQLObjectType({
      name: 'Query',
      extensions: { rateLimit: limit },
      fields: {
        a: { type: GraphQLInt },
        b: { type: GraphQLInt, extensions: { rateLimit: [{ ...limit, limit: 1 }] } },
        c: { type: GraphQLInt, extensions: { skipRateLimit: true } },
      },
    })
    expect(await counts(rig(new GraphQLSchema({ query }), { root }).run)).toEqual([2, 1, 5])
  })
})

describe('applying', () => {
  const sdl = `type Query { a: Int ${perMinute(4)} }`
  const query = `{ ${aliases(9, 'a')} }`

  test('twice charges once', async () => {
    const { limits, schema, run } = rig(sdl, { root: { a: 1 } })
    expect(limits.apply(schema)).toBe(schema)
    expect(admitted(await run(query))).toBe(4)
  })

  test.each([
    [
      'wraps',
      (inner) =>
        async (...args) =>
          inner(...args),
    ],
    ['replaces', () => () => 1],
  ])('again to a copy that %s the resolver charges once', async (_, change) => {
    const { schema, run } = rig(sdl, { root: { a: 1 } })
    const copy = lexicographicSortSchema(schema)
    const { a } = copy.getQueryType().getFields()
    a.resolve = change(a.resolve)
    expect(admitted(await run(query, { schema: copy }))).toBe(4)
  })

  test('a second set of limits to one schema is refused', () => {
    expect(() => rig(rig(sdl).schema)).toThrow('Query.a: Another createGraphQLLimits')
  })

  test("keeps the server's default resolver", async () => {
    const fieldResolver = () => 7
    expect((await rig(sdl).run('{ a }', { fieldResolver })).data).toEqual({ a: 7 })
    expect((await execute(rig(sdl, { fieldResolver }).argsOf('{ a }'))).data).toEqual({ a: 7 })
  })

  test('needs no context', async () => {
    const limits = createGraphQLLimits({ store: stillStore().store, identify: () => 'all' })
    const result = await limits.execute({
      schema: schemaOf(sdl),
      document: parse(query),
      rootValue: { a: 1 },
    })
    expect(admitted(result)).toBe(4)
  })
})

describe('skip', () => {
  test.each([
    ['plain', ({ user }) => user === undefined],
    ['async', async ({ user }) => user === undefined],
  ])('a %s function frees a request, which then needs no identity', async (_, skip) => {
    const { passes } = rig(`type Query { a: Int ${perMinute(1)} }`, { skip })
    expect(await passes(['{ a b: a }', as(undefined)], '{ a }', '{ a }')).toEqual([
      true,
      true,
      false,
    ])
  })
})

describe('subscriptions', () => {
  const sdl = `type Query { a: Int } type Subscription { tick: Int ${perMinute(1)} }`

  test('are charged on subscribing, and never for an event', async () => {
    async function* tick() {
      yield* times(3, (index) => ({ tick: index }))
    }
    const { limits, argsOf } = rig(sdl, { root: { tick } })

    const events = []
    for await (const { data } of await limits.subscribe(argsOf('subscription { tick }'))) {
      events.push(data.tick)
    }

    expect(events).toEqual([0, 1, 2])
    expect(codes(await limits.subscribe(argsOf('subscription { tick }')))).toEqual(['RATE_LIMITED'])
  })

  test('are charged when sent to execute, which skips subscribing', async () => {
    const tick = vi.fn(() => 1)
    await rig(sdl, { root: { tick } }).passes(...times(3, () => 'subscription { tick }'))
    expect(tick).toHaveBeenCalledOnce()
  })
})
