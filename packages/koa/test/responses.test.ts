import Router from '@koa/router'
import { rateLimit } from '@rl/koa'
import { describe, expect, test } from 'vitest'
import { drivenLimiters, items, serve, statuses, times } from './app.js'

test('the quota headers survive a throw from a later handler, beside its own', async () => {
  const send = await serve([
    rateLimit({ limiter: drivenLimiters().limiter(5), headers: 'both' }),
    (ctx) => ctx.throw(404, { headers: { 'X-Hint': 'moved' } }),
  ])

  const { status, headers } = await send()

  expect(status).toBe(404)
  expect(items(headers.ratelimit)).toMatchObject([['api', { a: 4 }]])
  expect(items(headers['ratelimit-policy'])).toEqual([['api', { q: 5, w: 60 }]])
  expect(headers).toMatchObject({ 'x-ratelimit-remaining': '4', 'x-hint': 'moved' })
})

test('they survive a throw from an outer middleware, on the way back', async () => {
  const send = await serve([
    (ctx, next) => next().then(() => ctx.throw(409)),
    rateLimit({ limiter: drivenLimiters().limiter(5) }),
  ])

  const { status, headers } = await send()

  expect(status).toBe(409)
  expect(items(headers.ratelimit)).toMatchObject([['api', { a: 4 }]])
})

test("an error that is thrown to many clients keeps no client's figures", async () => {
  const shared = new Error('shared')
  const skip = (ctx) => ctx.path === '/free'
  const send = await serve([
    rateLimit({ limiter: drivenLimiters().limiter(5), skip }),
    () => Promise.reject(shared),
  ])

  expect((await send()).headers.ratelimit).toContain('a=4')
  expect((await send()).headers.ratelimit).toContain('a=3')
  expect((await send('/free')).headers.ratelimit).toBeUndefined()
})

test('a thrown value that is no error is still a 500', async () => {
  const limiter = drivenLimiters().limiter(5)
  const send = await serve([rateLimit({ limiter }), () => Promise.reject('text')])

  expect((await send()).status).toBe(500)
})

test('a response whose head is already sent is still guarded', async () => {
  let handled = 0
  const send = await serve([
    (ctx, next) => {
      ctx.status = 200
      ctx.flushHeaders()
      return next()
    },
    rateLimit({ limiter: drivenLimiters().limiter(1) }),
    (ctx) => {
      ctx.body = String(++handled)
    },
  ])

  await send()
  await send()

  expect(handled).toBe(1)
  expect(send.errors).toEqual([])
})

describe('onLimited', () => {
  async function refused(onLimited) {
    const send = await serve(rateLimit({ limiter: drivenLimiters().limiter(1), onLimited }))
    await send()
    return send()
  }

  test('that only watches leaves the problem in place', async () => {
    const seen = []

    const { body } = await refused((ctx, denial) => seen.push([ctx.status, denial.reason]))

    expect(seen).toEqual([[429, 'limit']])
    expect(JSON.parse(body).status).toBe(429)
  })

  test('may write a body, of its own type', async () => {
    const response = await refused(async (ctx, { retryAfterMs }) => {
      await null
      ctx.body = `<p>Wait ${retryAfterMs} ms</p>`
    })

    expect(response).toMatchObject({
      status: 429,
      body: '<p>Wait 60000 ms</p>',
      headers: { 'content-type': 'text/html; charset=utf-8', 'retry-after': '60' },
    })
  })

  test('may change the status alone', async () => {
    const { status, body } = await refused((ctx) => {
      ctx.status = 403
    })

    expect([status, JSON.parse(body).status]).toEqual([403, 403])
  })

  test('may redirect', async () => {
    expect(await refused((ctx) => ctx.redirect('/wait'))).toMatchObject({
      status: 302,
      headers: { location: '/wait' },
    })
  })

  test('may throw, and the headers survive', async () => {
    const { status, body, headers } = await refused((ctx) => ctx.throw(429, 'Slow down'))

    expect([status, body]).toEqual([429, 'Slow down'])
    expect(headers).toMatchObject({ 'retry-after': '60', 'cache-control': 'no-store' })
    expect(items(headers.ratelimit)).toMatchObject([['api', { a: 0 }]])
  })
})

test('under @koa/router each route has its own limit, and a key can use its params', async () => {
  const { limiter } = drivenLimiters()
  const names = (ctx) => {
    ctx.body = ctx.state.rateLimit.map(({ name }) => name).join()
  }
  const perRoom = rateLimit({
    limiter: limiter(1, { name: 'room' }),
    key: (ctx) => ctx.params.id,
  })
  const router = new Router()
    .get('/search', rateLimit({ limiter: limiter(2, { name: 'search' }) }), names)
    .get('/rooms/:id', perRoom, names)
  const send = await serve([rateLimit({ limiter: limiter(100) }), router.routes()])

  expect((await send('/search')).body).toBe('api,search')
  expect(await statuses(['/SEARCH/', '/search'], send)).toEqual([200, 429])
  expect(await statuses(['/rooms/1', '/rooms/%31', '/rooms/2'], send)).toEqual([200, 429, 200])
  expect(await statuses(times(3, '/other'), send)).toEqual([200, 200, 200])
})
