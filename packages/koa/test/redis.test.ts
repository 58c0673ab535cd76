import { createLimiter, fixedWindow } from '@rl/core'
import { byHeader, rateLimit } from '@rl/koa'
import { clients, startRedis } from '@rl/testing'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { items, serve, statuses, times } from './app.js'

let server
beforeAll(async () => {
  server = await startRedis()
})
afterAll(() => server.stop())

async function storeOn(client, options) {
  const connection = await client.connect(server)
  onTestFinished(connection.close)
  return connection.store({ timeout: '10s', ...options })
}

const per30s = (limit) => fixedWindow({ limit, window: '30s' })

describe.each(clients)('$name', (client) => {
  test('100 per 30 s per X-API-KEY: the 101st is a 429, and another key is served', async () => {
    const store = await storeOn(client, { prefix: client.name })
    const limiter = createLimiter({ store, name: 'api', policy: per30s(100) })
    const send = await serve(rateLimit({ limiter, key: byHeader('X-API-KEY') }))
    const as = (key) => send('/', { headers: { 'X-API-KEY': key } })

    expect(await statuses(times(101, 'secret-one'), as)).toEqual([...times(100, 200), 429])
    expect((await as('secret-two')).status).toBe(200)

    const stored = await server.call('KEYS', `${client.name}:*:api:*`)
    expect(stored).toHaveLength(2)
    expect(stored.join()).not.toContain('secret')
  })

  test.each([
    ['deny', [503, 503]],
    ['local', [200, 429]],
    ['allow', [200, 200]],
  ])('with Redis frozen, %s answers %j', async (whenUnavailable, expected) => {
    const store = await storeOn(client, { timeout: '50ms', onError() {} })
    const limiter = createLimiter({ store, name: 'frozen', policy: per30s(1), whenUnavailable })
    const send = await serve(rateLimit({ limiter }))
    server.freeze()
    onTestFinished(server.thaw)

    expect(await statuses(times(2), send)).toEqual(expected)
  })
})

test('a 503 is a problem with a retry time, and no invented quota', async () => {
  const store = await storeOn(clients[0], { timeout: '50ms', onError() {} })
  const limiter = createLimiter({ store, name: 'api', policy: per30s(1), whenUnavailable: 'deny' })
  const send = await serve(rateLimit({ limiter }))
  server.freeze()
  onTestFinished(server.thaw)

  const { headers, body } = await send()

  expect(Number(headers['retry-after'])).toBeGreaterThanOrEqual(1)
  expect(headers.ratelimit).toBeUndefined()
  expect(JSON.parse(body)).toMatchObject({
    type: 'https://iana.org/assignments/http-problem-types#temporary-reduced-capacity',
    status: 503,
    'violated-policies': ['api'],
  })
})

test('two servers on different clients share one limit exactly', async () => {
  const apps = []
  for (const client of clients) {
    const limiter = createLimiter({ store: await storeOn(client), name: 'two', policy: per30s(50) })
    apps.push(await serve(rateLimit({ limiter })))
  }

  const responses = await Promise.all(times(60).flatMap(() => apps.map((send) => send())))

  const passed = responses.filter(({ status }) => status === 200)
  const left = passed.map(({ headers }) => items(headers.ratelimit)[0][1].a)
  expect(left.sort((a, b) => a - b)).toEqual([...Array(50).keys()])
})
