import { fixedWindow, slidingWindow, tokenBucket } from '@rl/core'
import { rateLimit } from '@rl/koa'
import { expect, test } from 'vitest'
import { drivenLimiters, items, serve } from './app.js'

const quotaHeaders = ({ headers }) => Object.keys(headers).filter((name) => /ratelimit/.test(name))
const STANDARD = ['ratelimit-policy', 'ratelimit']
const LEGACY = ['x-ratelimit-limit', 'x-ratelimit-remaining', 'x-ratelimit-reset']

test('tells the policy and what is left, under the old names too', async () => {
  const { clock, limiter } = drivenLimiters()
  const send = await serve(rateLimit({ limiter: limiter(100) }))
  await send()
  clock.time = 30_500

  const { headers } = await send()

  expect(items(headers['ratelimit-policy'])).toEqual([['api', { q: 100, w: 60 }]])
  expect(items(headers.ratelimit)).toEqual([['api', { a: 98, w: 30, r: 98, t: 30 }]])
  expect(headers['retry-after']).toBeUndefined()
  expect(headers['cache-control']).toBeUndefined()
})

test('on a denial the window is the retry time, not the time to a full bucket', async () => {
  const policy = tokenBucket({ limit: 6, window: '1m' })
  const limiter = drivenLimiters().limiter(0, { policy })
  const send = await serve(rateLimit({ limiter, cost: (ctx) => Number(ctx.query.cost) }))
  await send('/?cost=6')

  const { headers } = await send('/?cost=1')

  expect(headers['retry-after']).toBe('10')
  expect(items(headers.ratelimit)).toEqual([['api', { a: 0, w: 10, r: 0, t: 10 }]])
})

test.each([
  [slidingWindow({ limit: 5, window: '250ms' }), { q: 5, w: 1 }],
  [fixedWindow({ limit: 1e14, window: '365d' }), { q: 1e14, w: 31_536_000 }],
  [fixedWindow({ limit: 0, window: '1s' }), { q: 0, w: 1 }],
])('stays parseable at the ends of the ranges: %o', async (policy, parameters) => {
  const limiter = drivenLimiters().limiter(0, { name: '1.A_b-c', policy })

  const { headers } = await (await serve(rateLimit({ limiter })))()

  expect(items(headers['ratelimit-policy'])).toEqual([['1.A_b-c', parameters]])
  expect(items(headers.ratelimit)[0][1].a).toBe(Math.max(policy.limit - 1, 0))
})

test.each([
  [undefined, STANDARD],
  ['standard', STANDARD],
  ['legacy', LEGACY],
  ['both', [...STANDARD, ...LEGACY]],
  [false, []],
])('headers: %s', async (headers, names) => {
  const send = await serve(rateLimit({ limiter: drivenLimiters().limiter(1), headers }))

  expect(quotaHeaders(await send())).toEqual(names)
  const refused = await send()
  expect(quotaHeaders(refused)).toEqual(names)
  expect(refused.headers['retry-after']).toBe('60')
})

test('legacy headers carry the tightest limit, and its reset in Unix seconds', async () => {
  const { limiter } = drivenLimiters()
  const legacy = (limit) =>
    rateLimit({ limiter: limiter(limit, { name: `n${limit}` }), headers: 'legacy' })
  const send = await serve([legacy(10), legacy(3), legacy(20)])

  const before = Date.now() / 1000
  const { headers } = await send()

  expect(headers).toMatchObject({ 'x-ratelimit-limit': '3', 'x-ratelimit-remaining': '2' })
  expect(Number(headers['x-ratelimit-reset'])).toBeGreaterThanOrEqual(before + 60)
  expect(Number(headers['x-ratelimit-reset'])).toBeLessThan(Date.now() / 1000 + 61)
})

test('several limits and stacked middlewares make one list', async () => {
  const { limiter } = drivenLimiters()
  const limits = [{ limiter: limiter(5, { name: 'a' }) }, { limiter: limiter(6, { name: 'b' }) }]
  const send = await serve([rateLimit({ limits }), rateLimit({ limiter: limiter(7) })])

  const { headers } = await send()

  expect(items(headers['ratelimit-policy'])).toMatchObject([
    ['a', { q: 5 }],
    ['b', { q: 6 }],
    ['api', { q: 7 }],
  ])
  expect(items(headers.ratelimit)).toMatchObject([
    ['a', { a: 4 }],
    ['b', { a: 5 }],
    ['api', { a: 6 }],
  ])
})

test('a name appears once whatever its case, with the tighter figures', async () => {
  const { limiter } = drivenLimiters()
  const stack = [limiter(9), limiter(2, { name: 'API' }), limiter(5, { name: 'Api' })]
  const send = await serve(stack.map((limiter) => rateLimit({ limiter })))

  const { headers } = await send()

  expect(items(headers['ratelimit-policy'])).toEqual([['API', { q: 2, w: 60 }]])
  expect(items(headers.ratelimit)).toMatchObject([['API', { a: 1 }]])
})

test('a shadow limit adds no headers', async () => {
  const shadow = drivenLimiters().limiter(1, { shadow: true })
  const send = await serve(rateLimit({ limiter: shadow, headers: 'both' }))

  for (const response of [await send(), await send()]) {
    expect(response.status).toBe(200)
    expect(quotaHeaders(response)).toEqual([])
    expect(response.headers['retry-after']).toBeUndefined()
  }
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
