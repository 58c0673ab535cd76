import { rateLimit } from '@rl/koa'
import { until } from '@rl/testing'
import { expect, test } from 'vitest'
import { drivenLimiters, serve, statuses, times } from './app.js'

const answer = (status) => (ctx) => {
  ctx.status = status
}

const outcomes = [
  ['a 200', answer(200), 'succeeded'],
  ['a redirect', (ctx) => ctx.redirect('/'), 'succeeded'],
  ['a 400', answer(400), 'failed'],
  ['a 500', answer(500), 'failed'],
  ['no answer at all', () => {}, 'failed'],
  ['ctx.throw', (ctx) => ctx.throw(401), 'failed'],
  ['a throw after a 200', (ctx) => Promise.reject(new Error(answer(200)(ctx))), 'failed'],
]

test.each(outcomes)('each limit counts %s or not, by its own rule', async (_, handler, outcome) => {
  const { limiter } = drivenLimiters()
  const limits = ['all', 'failed', 'succeeded'].map((count) => ({
    limiter: limiter(5, { name: count }),
    key: 'k',
    cost: 2,
    count,
  }))
  const send = await serve([rateLimit({ limits }), handler])

  await send()

  for (const { limiter, count } of limits) {
    const expected = count === 'all' || count === outcome ? 3 : 5
    expect((await limiter.peek('k')).remaining, count).toBe(expected)
  }
})

test('once failures have used the limit up, a success is refused too', async () => {
  const send = await serve(rateLimit({ limiter: drivenLimiters().limiter(2), count: 'failed' }))

  const found = await statuses([200, 200, 200, 401, 200, 401, 200], (n) => send(`/?status=${n}`))

  expect(found).toEqual([200, 200, 200, 401, 200, 401, 429])
})

test('the charge comes first, so parallel failures cannot outrun the limit', async () => {
  let arrived = 0
  const send = await serve([
    (_, next) => next(arrived++),
    rateLimit({ limiter: drivenLimiters().limiter(3), count: 'failed' }),
    (_, next) => until('all have arrived', () => arrived === 20).then(next),
  ])

  const responses = await Promise.all(times(20, '/?status=401').map((path) => send(path)))

  expect(responses.filter(({ status }) => status === 401)).toHaveLength(3)
})

test.each([
  [200, 5],
  [401, 4],
])('a handler that bypasses Koa and answers %i later leaves %i', async (status, remaining) => {
  const limiter = drivenLimiters().limiter(5)
  const send = await serve([
    rateLimit({ limiter, key: 'k', count: 'failed' }),
    (ctx) => {
      ctx.respond = false
      setImmediate(() => ctx.res.writeHead(status).end())
    },
  ])

  await send('/', { agent: false })

  expect((await limiter.peek('k')).remaining).toBe(remaining)
})
