import { getRequestListener } from '@hono/node-server'
import { getConnInfo } from '@hono/node-server/conninfo'
import { secretKey } from '@rl/core'
import { byHeader, rateLimit } from '@rl/hono'
import {
  captureWarnings,
  drivenLimiters,
  from,
  latch,
  listen,
  oneSlot,
  statuses,
  times,
  turns,
} from '@rl/testing/http'
import { Hono } from 'hono'
import { HTTPException } from 'hono/http-exception'
import { streamText } from 'hono/streaming'
import { expect, test } from 'vitest'

function appWith(options, handler = (c) => c.text('ok')) {
  return new Hono().use(rateLimit({ limiter: drivenLimiters().limiter(1), ...options }), handler)
}

test.each([{}, { key: byHeader('x-api-key') }, { trustProxy: 0 }, { trustProxy: 'loopback' }])(
  'with no way to an address, %o fails at start-up',
  (options) => {
    expect(() => appWith(options)).toThrow(
      expect.objectContaining({
        code: 'NO_CLIENT_ADDRESS',
        message: expect.stringMatching(/getConnInfo/),
      }),
    )
  },
)

test('app.request, which has no connection, is limited as one client', async () => {
  const warnings = captureWarnings()
  const app = appWith({ getConnInfo })

  expect(await statuses(times(2), (path) => app.request(path))).toEqual([200, 429])
  expect(warnings).toHaveLength(1)
})

test('app.request can tell clients apart by a header', async () => {
  const app = appWith({ getConnInfo, trustProxy: 1 })
  const send = (n) => app.request('/', from(`192.0.2.${n}`))

  expect(await statuses([1, 2, 1], send)).toEqual([200, 200, 429])
})

test("another runtime's getConnInfo is an error, and no shared allowance", async () => {
  const app = appWith({ getConnInfo }).onError((error, c) => c.text(error.code, 500))

  expect(await (await app.request('/', {}, { server: {} })).text()).toBe('NO_CLIENT_ADDRESS')
})

test.each([
  ['as it was sent', 'sent', () => {}, 'sent'],
  ['when it is repeated', ['one', 'two'], () => {}, 'one, two'],
  [
    'after a middleware set it',
    'sent',
    (c) => c.req.raw.headers.set('authorization', 'own'),
    'own',
  ],
  [
    'after a middleware replaced the request',
    'sent',
    (c) => {
      c.req.raw = new Request(c.req.url, { headers: { authorization: 'own' } })
    },
    'own',
  ],
])('on Node, byHeader reads a header as the app does, %s', async (_, sent, change, read) => {
  const app = new Hono().use((c) => {
    change(c)
    return c.json([byHeader('authorization')(c), c.req.header('authorization')])
  })
  const send = await listen(getRequestListener(app.fetch, { overrideGlobalObjects: false }))

  const { body } = await send('/', { headers: { Authorization: sent } })

  const scheme = read.replace('one', 'One')
  expect(JSON.parse(body)).toEqual([String(secretKey(scheme)), read])
})

test('a fetched response, whose headers are immutable, gets the headers', async () => {
  const upstream = await listen((_, response) => response.end('upstream'))
  const app = appWith({ key: 'k' }, () => fetch(`http://127.0.0.1:${upstream.port}`))

  const response = await app.request('/')

  expect(await response.text()).toBe('upstream')
  expect(response.headers.get('ratelimit')).toContain('a=0')
})

test('a throw is a failure, even if onError answers with a redirect', async () => {
  const app = appWith({ key: 'k', count: 'failed' }, () => Promise.reject(new Error('wrong')))
  app.onError((_, c) => c.redirect('/login'))

  expect(await statuses(times(2), (path) => app.request(path))).toEqual([302, 429])
})

test('onLimited may change the status alone, or throw an HTTPException', async () => {
  const refusedWith = (onLimited) => appWith({ key: 'k', cost: 2, onLimited }).request('/')

  const changed = await refusedWith((c) => c.status(403))
  const thrown = await refusedWith(() => Promise.reject(new HTTPException(402)))

  expect([changed.status, (await changed.json()).status]).toEqual([403, 403])
  expect([thrown.status, thrown.headers.get('cache-control')]).toEqual([402, 'no-store'])
})

test('a slot is freed even if a test never reads the body', async () => {
  const app = appWith(oneSlot().options)

  expect(await statuses(times(3), (path) => app.request(path))).toEqual(times(3, 200))
})

test("Hono's own stream holds its slot until its callback returns", async () => {
  const { options, held, freed } = oneSlot()
  const { open, opened } = latch()
  const app = appWith(options, (c) => streamText(c, (out) => out.write('a').then(() => opened)))

  const body = (await app.request('/')).text()
  await turns()
  expect(await held()).toBe(1)
  open()

  expect(await body).toBe('a')
  await freed()
})
