import { Readable } from 'node:stream'
import { useDeferStream } from '@graphql-yoga/plugin-defer-stream'
import { concurrency, createLimiter, fixedWindow } from '@rl/core'
import { clients, startCluster } from '@rl/testing'
import { useExecutionCancellation } from 'graphql-yoga'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { aliases, codes, rig, times } from '../schema/rig.js'
import { send } from './client.js'
import { serve, serverNames, useRedis } from './service.js'

const redis = useRedis()
const slot = '@rateLimit(limiter: "running")'

/** Each resolver starts, and then waits for `gate`. */
async function withSlots(name, options = {}) {
  const policy = concurrency({ limit: 2 })
  const running = createLimiter({ store: redis.store(), name: 'running', policy })
  const gate = Promise.withResolvers()
  onTestFinished(() => gate.resolve())
  const slow = vi.fn(() => gate.promise.then(() => 1))
  async function* items(item) {
    yield item
    await gate.promise
    yield item
  }
  const subscribe = vi.fn(() => items({ tick: 1 }))
  const service = await serve(name, {
    sdl: `type Query { slow: Int ${slot} list: [Int] ${slot} } type Subscription { tick: Int ${slot} }`,
    resolvers: { Query: { slow, list: () => items(1) }, Subscription: { tick: { subscribe } } },
    identify: () => 'ann',
    limiters: { running },
    ...options,
  })
  const held = async () => 2 - (await running.peek('ann', { cost: 0 })).remaining
  return { ...service, gate, slow, opened: subscribe, held }
}

const eventually = (read) => expect.poll(read, { timeout: 20_000, interval: 5 })

/** Resolves once the server has seen the next request's client go. */
function departure(server) {
  return new Promise((resolve) =>
    server.once('request', (_, response) => response.on('close', resolve)),
  )
}

describe.each(serverNames)('%s', (name) => {
  test('a third request is 429 while two run, and their slots are free once they answer', async () => {
    const { post, gate, slow, held } = await withSlots(name)
    const running = times(2, () => post('{ slow }'))
    await eventually(() => slow.mock.calls.length).toBe(2)

    const { status, headers } = await post('{ slow }')
    expect([status, headers['retry-after']]).toEqual([429, '1'])
    gate.resolve()
    await Promise.all(running)

    expect(await held()).toBe(0)
  })

  test('a client that leaves frees no slot while its resolver works', async () => {
    const { url, server, gate, slow, held } = await withSlots(name)
    const [client, left] = [new AbortController(), departure(server)]
    send(url, '{ slow }', {}, client.signal).catch(() => {})
    await eventually(() => slow.mock.calls.length).toBe(1)

    client.abort()
    await left

    expect(await held()).toBe(1)
    gate.resolve()
    await eventually(held).toBe(0)
  })
})

describe.each(['Apollo', 'Yoga', 'Mercurius'])('a subscription on %s holds its slot', (name) => {
  test('until it ends', async () => {
    const { subscribe, gate, held } = await withSlots(name)
    const events = subscribe('subscription { tick }')
    await events.next()
    expect(await held()).toBe(1)
    gate.resolve()
    await events.all()
    expect(await held()).toBe(0)
  })

  test('until its client leaves', async () => {
    const { subscribe, held } = await withSlots(name)
    const events = subscribe('subscription { tick }')
    await events.next()
    events.leave()
    await eventually(held).toBe(0)
  })
})

describe('on Yoga', () => {
  const yoga = { plugins: [useDeferStream()] }

  test('a streamed list holds its slot until its last item', async () => {
    const { subscribe, gate, held } = await withSlots('Yoga', { yoga })
    const parts = subscribe('{ list @stream(initialCount: 1) }')
    await parts.next()
    expect(await held()).toBe(1)
    gate.resolve()
    await parts.all()
    await eventually(held).toBe(0)
  })

  test('a list whose client has left holds it until the generator has stopped', async () => {
    const { subscribe, server, gate, held } = await withSlots('Yoga', { yoga })
    const left = departure(server)
    const parts = subscribe('{ list @stream(initialCount: 1) }')
    await parts.next()

    parts.leave()
    await left

    expect(await held()).toBe(1)
    gate.resolve()
    await eventually(held).toBe(0)
  })

  test.each([
    ['that the client does not accept', 'subscription { tick }', { accept: 'application/json' }],
    ['in a batch', ['subscription { tick }'], {}],
  ])('a subscription %s frees its slot', async (_, request, headers) => {
    const { url, opened, held } = await withSlots('Yoga')
    await send(url, request, headers)
    expect(opened).toHaveBeenCalledOnce()
    await eventually(held).toBe(0)
  })

  test('a subscription whose client left before it opened frees its slot', async () => {
    const { url, server, opened, gate, held } = await withSlots('Yoga')
    const source = opened.getMockImplementation()
    opened.mockImplementation(() => gate.promise.then(source))
    const [client, left] = [new AbortController(), departure(server)]
    send(url, 'subscription { tick }', { accept: 'text/event-stream' }, client.signal).catch(
      () => {},
    )
    await eventually(() => opened.mock.calls.length).toBe(1)

    client.abort()
    await left
    gate.resolve()

    await eventually(held).toBe(0)
  })

  test.each(['subscription { tick }', '{ list }', '{ list @stream }'])(
    '%s frees its slot if it is cancelled before its resolver gives the iterator',
    async (query) => {
      const gate = Promise.withResolvers()
      const late = vi.fn(() => gate.promise.then(() => Readable.from([1, 2])))
      const { url, server, held } = await withSlots('Yoga', {
        yoga: { plugins: [useDeferStream(), useExecutionCancellation()] },
        resolvers: { Query: { list: late }, Subscription: { tick: { subscribe: late } } },
      })
      const [client, left] = [new AbortController(), departure(server)]
      send(url, query, { accept: 'text/event-stream' }, client.signal).catch(() => {})
      await eventually(() => late.mock.calls.length).toBe(1)

      client.abort()
      await left
      expect(await held()).toBe(1)
      gate.resolve()

      await eventually(held).toBe(0)
    },
  )
})

test('a prefetching limiter admits exactly its limit of a long list, and takes refunds', async () => {
  const store = redis.store()
  const policy = fixedWindow({ limit: 2500, window: '1h' })
  const busy = createLimiter({ store, name: 'busy', policy, prefetch: '250ms' })
  const item = { a: vi.fn(() => 1), free: () => 1 }
  const { run } = rig(
    `type Query { items: [Item] } type Item {
      a: Int @rateLimit(limiter: "busy") free: Int @rateLimit(limiter: "busy", count: FAILED)
    }`,
    { limiters: { busy }, root: { items: times(100, () => item) } },
  )

  for (let count = 0; count < 10; count++)
    expect(codes(await run('{ items { free } }'))).toEqual([])
  for (let count = 0; count < 30; count++) await run('{ items { a } }')

  expect(item.a).toHaveBeenCalledTimes(2500)
  await store.close()
})

test('on a Cluster, two servers share slots and refunds with a group of limits', async () => {
  const cluster = await startCluster({ primaries: 2 })
  onTestFinished(() => cluster.stop())
  const gate = Promise.withResolvers()
  const work = vi.fn(() => gate.promise)
  const servers = await Promise.all(
    clients.slice(0, 2).map(async (client) => {
      const connection = await client.connect(cluster)
      onTestFinished(() => connection.close())
      const store = connection.store({ timeout: '30s' })
      const running = createLimiter({ store, name: 'running', policy: concurrency({ limit: 3 }) })
      const failures = '@rateLimit(limit: 100, window: "1h", by: "global", count: FAILED)'
      const sdl = `type Query { work: Int ${slot} ${failures} }`
      return { running, ...rig(sdl, { store, limiters: { running }, root: { work } }) }
    }),
  )

  const first = servers[0].run(`{ ${aliases(2, 'work')} }`)
  await eventually(() => work.mock.calls.length).toBe(2)
  const second = servers[1].run(`{ ${aliases(5, 'work')} }`)
  await eventually(() => work.mock.calls.length).toBe(3)
  gate.resolve(1)

  expect((await Promise.all([first, second])).flatMap(codes)).toHaveLength(4)
  expect((await servers[0].running.peek('ann', { cost: 0 })).remaining).toBe(3)
  expect(codes(await servers[1].run(`{ ${aliases(3, 'work')} }`))).toEqual([])
})
