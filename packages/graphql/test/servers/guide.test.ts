import 'reflect-metadata'
import { once } from 'node:events'
import { createRequire } from 'node:module'
import { Module } from '@nestjs/common'
import { NestFactory } from '@nestjs/core'
import { Directive, Extensions, Query, Resolver } from '@nestjs/graphql'
import { execute, parse } from 'graphql'
import { Redis } from 'ioredis'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { runSample } from '../../../../docs/test/samples.js'
import { aliases, codes, perMinute, rig, schemaOf } from '../schema/rig.js'
import { post } from './client.js'
import { serve, useRedis } from './service.js'

// graphql-shield calls a function that Node does not have, and only its CommonJS build can be given it.
const require = createRequire(import.meta.url)
require('node:util').isUndefined = (value) => value === undefined
const { allow, deny, shield } = require('graphql-shield')
const { applyMiddleware } = require('graphql-middleware')

const redis = useRedis()

/** Runs a sample of the guide on an empty Redis, and closes its connection when the test ends. */
async function runOnRedis(file, given?) {
  await redis.server.call('FLUSHALL')
  vi.stubEnv('REDIS_URL', redis.server.url).stubEnv('PORT', '0')
  const connect = vi.spyOn(Redis.prototype, 'connect')
  onTestFinished(() => {
    for (const client of connect.mock.contexts) client.disconnect()
    connect.mockRestore()
    vi.unstubAllEnvs()
  })
  return runSample('docs/graphql.md', file, given)
}

const statusesOf = async (send, ...requests) => {
  const statuses = []
  for (const request of requests) statuses.push((await send(request)).status)
  return statuses
}

test.each(['server.ts', 'yoga.ts', 'mercurius.ts'])('%s does what the guide says', async (file) => {
  const { app, apollo, server = app.server } = await runOnRedis(file)
  onTestFinished(async () => {
    server.close().closeAllConnections()
    await apollo?.stop()
  })
  if (!server.listening) await once(server, 'listening')
  const send = (query) => post(`http://127.0.0.1:${server.address().port}/graphql`, query)

  expect((await send('{ books { title } }')).extensions.cost).toEqual({
    requestedQueryCost: 10,
    actualQueryCost: 2,
    throttleStatus: { maximumAvailable: 1000, currentlyAvailable: 998, restoreRate: 1000 / 60 },
  })
  expect(codes(await send(`{ books { ${aliases(3, 'summary')} } }`))).toEqual(['RATE_LIMITED'])
  expect((await send('{ books(first: 501) { title } }')).status).toBe(400)

  const sendCode = 'sendCode(email: "ann@example.com")'
  expect(codes(await send(`mutation { ${aliases(3, sendCode)} }`))).toEqual([])
  expect((await send(`mutation { ${sendCode} }`)).status).toBe(429)
})

test("Nest's GraphQL module has the limits, the budget and the statuses", async () => {
  const contextOf = async () => ({ client: 'ann' })
  const { graphqlModule } = await runOnRedis('nest.ts', { contextOf })
  class Greetings {
    extended() {
      return 'Hello'
    }
    directed() {
      return 'Hello'
    }
  }
  const decorate = (method, ...decorators) =>
    Reflect.decorate(
      decorators,
      Greetings.prototype,
      method,
      Object.getOwnPropertyDescriptor(Greetings.prototype, method),
    )
  const query = () => Query(() => String)
  decorate('extended', query(), Extensions({ rateLimit: { limit: 1, window: '1m' } }))
  decorate('directed', query(), Directive(perMinute(1)))
  Resolver()(Greetings)
  class App {}
  Module({ imports: [graphqlModule], providers: [Greetings] })(App)
  const app = await NestFactory.create(App, { logger: false, forceCloseConnections: true })
  onTestFinished(() => app.close())
  await app.listen(0, '127.0.0.1')
  const url = `${await app.getUrl()}/graphql`

  const first = await post(url, '{ extended directed }')

  expect(first.data).toEqual({ extended: 'Hello', directed: 'Hello' })
  expect(first.extensions.cost.actualQueryCost).toBe(1)
  expect(await statusesOf((query) => post(url, query), '{ extended }', '{ directed }')).toEqual([
    429, 429,
  ])
})

test("the guide's own limiters allow two answers at a time", async () => {
  const store = redis.store()
  const { typeDefs, limits } = await runSample('docs/graphql.md', 'own-limiters.ts', { store })
  const args = {
    schema: schemaOf(`type Query { a: Int } ${typeDefs}`),
    document: parse('subscription { answer(prompt: "Why?") }'),
    contextValue: { userId: 'ann' },
    rootValue: { async *answer() {} },
  }
  const open = [await limits.subscribe(args), await limits.subscribe(args)]
  expect(codes(await limits.subscribe(args))).toEqual(['RATE_LIMITED'])

  await open[0].return()

  expect(codes(await limits.subscribe(args))).toEqual([])
  await store.close()
})

test.each(['Apollo', 'Yoga', 'Mercurius'])('a Pothos schema is limited on %s', async (name) => {
  const { schema } = await runSample('docs/graphql.md', 'pothos.ts')
  const { post } = await serve(name, { store: redis.store(), schema })
  expect(await statusesOf(post, `{ ${aliases(5, 'hello')} }`, '{ hello }')).toEqual([200, 429])
})

describe('with an authorisation layer', () => {
  test.each(['Apollo', 'Yoga', 'Mercurius'])(
    'on %s, strangers use up no shared count',
    async (name) => {
      const { schema } = await runSample('docs/graphql.md', 'authorised.ts')
      const { post } = await serve(name, { store: redis.store(), schema })

      const strangers = await statusesOf(post, ...Array(3).fill('{ payroll }'))
      const admin = await post(`{ ${aliases(3, 'payroll')} }`, { 'x-user': 'admin' })

      expect(strangers).toEqual([200, 200, 200])
      expect(Object.values(admin.data)).toEqual([42, 42, null])
      expect(codes(admin)).toEqual(['RATE_LIMITED'])
    },
  )

  const shielded = (rule) => {
    const limited = rig(`type Query { a: Int ${perMinute(2)} }`, { root: { a: 1 } })
    return { ...limited, schema: applyMiddleware(limited.schema, shield({ Query: { a: rule } })) }
  }

  test.each([
    ['admits', allow, []],
    ['refuses', deny, [undefined, undefined]],
  ])(
    'a caller whom a later shield %s is charged once, outside it',
    async (_, rule, shieldErrors) => {
      const { run, schema } = shielded(rule)
      const result = await run(`{ ${aliases(3, 'a')} }`, { schema })
      expect(codes(result).sort()).toEqual(['RATE_LIMITED', ...shieldErrors])
    },
  )

  test('a later shield hides the code if the limits are not applied again', async () => {
    const { argsOf, schema } = shielded(allow)
    const { errors } = await execute(argsOf(`{ ${aliases(3, 'a')} }`, { schema }))
    expect(errors.map(({ message }) => message)).toEqual(['Not Authorised!'])
  })
})
