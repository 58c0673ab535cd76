import { once } from 'node:events'
import * as http2 from 'node:http2'
import { connect } from 'node:net'
import { addressKey, leakyBucket } from '@rl/core'
import { rateLimit } from '@rl/koa'
import { until } from '@rl/testing'
import Koa from 'koa'
import { expect, onTestFinished, test } from 'vitest'
import { drivenLimiters, serve, times } from './app.js'

const REQUEST = 'GET / HTTP/1.1\r\nHost: localhost\r\n\r\n'

/** Serves the middlewares, noting each request that arrives, is handled, and is done with. */
async function watched(...middlewares) {
  const seen = { arrived: 0, handled: 0, done: [] }
  const send = await serve([
    (ctx, next) => next(seen.arrived++).then(() => seen.done.push(ctx.status)),
    ...middlewares,
    (_, next) => next(seen.handled++),
  ])
  async function hangUp(how, requests = 1) {
    const arrived = seen.arrived + requests
    const socket = connect(send.port, '127.0.0.1')
    socket.write(REQUEST.repeat(requests))
    await until('the requests arrive', () => seen.arrived === arrived)
    socket[how]()
    await until('they are done with', () => seen.done.length === arrived)
  }
  return { seen, send, hangUp }
}

const afterClose = (ctx, next) => new Promise((done) => ctx.res.once('close', done)).then(next)

function queue(window, capacity = 5) {
  return drivenLimiters().limiter(0, { policy: leakyBucket({ limit: 1, window, capacity }) })
}

test('a leaky bucket holds a request until its turn', async () => {
  const { seen, send } = await watched(rateLimit({ limiter: queue('100ms') }))
  await send()

  const start = performance.now()
  await send()

  expect(performance.now() - start).toBeGreaterThan(98)
  expect(seen.done).toEqual([200, 200])
})

test.each(['end', 'destroy', 'resetAndDestroy'])(
  'a held client that leaves by %s reaches no handler, and frees its turn',
  async (how) => {
    const limiter = queue('1h')
    const { seen, send, hangUp } = await watched(rateLimit({ limiter, key: 'k' }))
    await send()

    await hangUp(how)

    expect(seen).toMatchObject({ handled: 1, done: [200, 499] })
    expect((await limiter.peek('k')).remaining).toBe(4)
    expect(send.errors.filter(({ code }) => code !== 'ECONNRESET')).toEqual([])
  },
)

test('nor do the requests that it pipelined', async () => {
  const { seen, send, hangUp } = await watched(rateLimit({ limiter: queue('1h', 50) }))
  await send()

  await hangUp('destroy', 20)

  expect(seen).toMatchObject({ handled: 1, done: [200, ...times(20, 499)] })
})

test('a client that left earlier takes no turn', async () => {
  const limiter = queue('1h')
  const { seen, hangUp } = await watched(afterClose, rateLimit({ limiter, key: 'k' }))

  await hangUp('destroy')

  expect(seen.handled).toBe(0)
  expect((await limiter.peek('k')).remaining).toBe(5)
})

test('a client whose address went with its connection gets no other allowance', async () => {
  const limiter = drivenLimiters().limiter(1)
  await limiter.consume(addressKey('127.0.0.1'))
  const { seen, hangUp } = await watched(afterClose, rateLimit({ limiter }))

  await hangUp('resetAndDestroy')

  expect(seen.handled).toBe(0)
})

test.each([
  ['failed', 200],
  ['succeeded', 500],
])('a disconnect never refunds: count %s, status %i', async (count, status) => {
  const limiter = drivenLimiters().limiter(5)
  const { hangUp } = await watched(rateLimit({ limiter, key: 'k', count }), afterClose, (ctx) => {
    ctx.status = status
  })

  await hangUp('destroy')

  expect((await limiter.peek('k')).remaining).toBe(4)
})

test('over HTTP/2, HEAD is no disconnect and a cancelled stream is one', async () => {
  const limiter = queue('1h')
  const done = []
  const app = new Koa()
    .use((ctx, next) => next().then(() => done.push(ctx.status)))
    .use(rateLimit({ limiter }))
    .use((ctx) => {
      ctx.body = 'ok'
    })
  const server = http2.createServer(app.callback()).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const session = http2.connect(`http://127.0.0.1:${server.address().port}`)
  onTestFinished(() => {
    session.destroy()
    server.close()
  })
  const left = async () => (await limiter.peek(addressKey('127.0.0.1'))).remaining

  session.request({ ':method': 'HEAD' })
  const held = session.request()
  await until('it is held', async () => (await left()) === 3)
  held.close(http2.constants.NGHTTP2_CANCEL)
  await until('it is done with', () => done.length === 2)

  expect(done).toEqual([200, 499])
})
