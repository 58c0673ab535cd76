import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import {
  drivenLimiters,
  from,
  items,
  listen,
  statuses,
  times,
} from '../../packages/koa/test/app.js'
import { root, runSample } from './samples.js'
import { serveSample } from './site.js'

const page = 'docs/koa.md'

test('the first example refuses the 101st request with the response that the page shows', async () => {
  const { send } = await serveSample(page, 'by-address.ts', drivenLimiters())
  const [, head, body] = /```http\n.*\n([^`]*?)\n\n([^`]*)/.exec(
    readFileSync(join(root, page), 'utf8'),
  )
  expect(await statuses(times(100), send)).toEqual(times(100, 200))

  const response = await send()

  expect(response.status).toBe(429)
  expect(JSON.parse(response.body)).toEqual(JSON.parse(body))
  for (const [name, value] of head.split('\n').map((line) => line.split(': '))) {
    expect(response.headers[name.toLowerCase()], name).toBe(value)
  }
})

test('an API key gets 100 requests, and invented ones stop at the limit by address', async () => {
  const { send } = await serveSample(page, 'api-keys.ts', drivenLimiters())
  const as = (key) => send('/', { headers: { 'x-api-key': key } })

  expect(await statuses(times(101, 'real'), as)).toEqual([...times(100, 200), 429])
  expect(await statuses(Array(51).keys(), as)).toEqual([...times(50, 200), 429])
})

test('a route is limited by its parameter', async () => {
  const { send } = await serveSample(page, 'routes.ts', { limiter: drivenLimiters().limiter(1) })
  const post = (room) => send(`/rooms/${room}/messages`, { method: 'POST' })

  expect((await post('a')).body).toBe('{"left":0}')
  expect(await statuses('ab', post)).toEqual([429, 200])
})

test('onLimited writes the refusal', async () => {
  const limiter = drivenLimiters().limiter(1)
  const { send } = await serveSample(page, 'on-limited.ts', { limiter })
  await send()

  expect(await send()).toMatchObject({
    status: 429,
    body: '{"error":"limit","retryAfterMs":60000}',
  })
})

test('the node:http adapter limits by API key, or else by forwarded address', async () => {
  const limiter = drivenLimiters().limiter(1)
  const { server } = await runSample('docs/http.md', 'server.ts', { limiter })
  const send = await listen(server.listeners('request')[0])
  const withKey = { headers: { 'x-api-key': 'abc' } }
  const requests = [from('192.0.2.1'), from('junk, 192.0.2.1:80'), from('192.0.2.2'), withKey]

  expect(await statuses(requests, (options) => send('/', options))).toEqual([200, 429, 200, 200])

  const { headers, body } = await send('/', withKey)
  expect(headers).toMatchObject({ 'content-type': 'application/problem+json', 'retry-after': '60' })
  expect(items(headers.ratelimit)).toMatchObject([['api', { a: 0, w: 60 }]])
  expect(JSON.parse(body)).toMatchObject({ status: 429, 'violated-policies': ['api'] })
})

test('the node:http adapter counts by outcome and calls onLimited', async () => {
  const { rateLimit } = await runSample('docs/http.md', 'adapter.ts')
  const admit = rateLimit({
    limiter: drivenLimiters().limiter(1),
    count: 'failed',
    onLimited: ({ response }) => response.writeHead(403).end(),
  })
  const send = await listen(async (request, response) => {
    if (await admit(request, response)) response.writeHead(Number(request.url.slice(1))).end()
  })

  expect(await statuses(['/200', '/200', '/401', '/200'], send)).toEqual([200, 200, 401, 403])
})
