import { createLimiter, fixedWindow } from '@rl/core'
import { createClient } from 'graphql-ws'
import { useServer } from 'graphql-ws/use/ws'
import { expect, onTestFinished, test } from 'vitest'
import { WebSocket, WebSocketServer } from 'ws'
import { codes, perMinute, schemaOf, times } from '../schema/rig.js'
import { serve, useRedis } from './service.js'

const redis = useRedis()

/** Apollo and graphql-ws on one port and one schema, with one context for the whole socket. */
async function bothTransports(options, socketOptions) {
  const schema = schemaOf(`
    type Query { a: Int ${perMinute(5)} dear: Int @cost(weight: 4) }
    type Subscription { tick: Int ${perMinute(5)} @cost(weight: 4) }
  `)
  schema.getSubscriptionType().getFields().tick.subscribe = async function* () {
    yield* times(3, (tick) => ({ tick }))
  }
  const service = await serve({ store: redis.store(), schema, ...options })
  const sockets = useServer(
    { schema, context: { user: 'ann' }, ...socketOptions(service.limits) },
    new WebSocketServer({ server: service.server }),
  )
  const url = service.url.replace('http', 'ws')
  const client = createClient({ url, webSocketImpl: WebSocket, retryAttempts: 0 })
  onTestFinished(async () => {
    await client.dispose()
    await sockets.dispose()
  })

  async function send(query) {
    const results = []
    for await (const result of client.iterate({ query })) results.push(result)
    return results
  }
  return { send, post: (query) => service.post(query, { 'x-user': 'ann' }) }
}

const applied = () => ({})
const budgeted = ({ execute, subscribe }) => ({ execute, subscribe })

function tenPoints() {
  const policy = fixedWindow({ limit: 10, window: '1h' })
  return { cost: { limiter: createLimiter({ store: redis.store(), name: 'points', policy }) } }
}

test.each([
  ["graphql's functions", applied],
  ['limits.subscribe', budgeted],
])('of 20 subscriptions through %s, 5 open and get all their events', async (_, socketOptions) => {
  const { send } = await bothTransports({}, socketOptions)

  const streams = await Promise.all(times(20, () => send('subscription { tick }')))

  const open = streams.filter(([first]) => !first.errors)
  expect(open).toEqual(times(5, () => times(3, (tick) => ({ data: { tick } }))))
  expect(streams.flat().flatMap(codes)).toEqual(times(15, () => 'RATE_LIMITED'))
})

test('HTTP and the socket share a count', async () => {
  const { send, post } = await bothTransports({}, applied)
  await post('{ a b: a c: a }')
  expect((await send('{ a b: a c: a }')).flatMap(codes)).toEqual(['RATE_LIMITED'])
})

test('a subscription posted to Apollo is charged too', async () => {
  const { post } = await bothTransports({}, applied)
  const { body } = await post(times(6, () => 'subscription { tick }'))
  expect(body.flatMap(codes)).toEqual(['RATE_LIMITED'])
})

test('HTTP and the socket share the budget', async () => {
  const { send, post } = await bothTransports(tenPoints(), budgeted)
  await post('{ dear }')
  expect((await send('subscription { tick }')).map(codes)).toEqual([[], [], []])
  expect((await send('{ dear }')).flatMap(codes)).toEqual(['RATE_LIMITED'])
})

test('a socket that was not given the budget runs nothing', async () => {
  const { send } = await bothTransports(tenPoints(), applied)
  const results = [...(await send('{ dear }')), ...(await send('subscription { tick }'))]
  expect(results.flatMap(codes)).toEqual(['COST_NOT_RESERVED', 'COST_NOT_RESERVED'])
})
