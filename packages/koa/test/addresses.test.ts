import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { addressKey } from '@rl/core'
import { clientKey, rateLimit } from '@rl/koa'
import { captureWarnings } from '@rl/testing/http'
import * as fc from 'fast-check'
import Koa from 'koa'
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest'
import { drivenLimiters, from, listen, serve, statuses } from './app.js'

const PEER = '127.0.0.1'
const keyOf = (address) => String(addressKey(address))

beforeEach(() => void captureWarnings())

function echoKey(ctx) {
  ctx.body = String(clientKey(ctx))
}

async function behindProxy(limit, options = {}) {
  const limiter = drivenLimiters().limiter(limit)
  const send = await serve(rateLimit({ limiter, ...options }), { proxy: true })
  return (forwardedFor) => send('/', from(forwardedFor))
}

describe('with app.proxy', () => {
  test.each([
    [undefined, 5],
    [64, 5],
    [128, 30],
  ])('of 30 addresses in one /64 with ipv6Subnet %s, %i pass', async (ipv6Subnet, passed) => {
    const addresses = Array.from({ length: 30 }, (_, index) => `2001:db8:0:1::${index + 1}`)

    const found = await statuses(addresses, await behindProxy(5, { ipv6Subnet }))

    expect(found.filter((status) => status === 200)).toHaveLength(passed)
  })

  test.each([undefined, 3, ['127.0.0.0/8']])(
    'a malformed or huge header earns no allowance with trustProxy %j',
    async (trustProxy) => {
      const send = await behindProxy(1, { trustProxy })
      const headers = [
        ...['unknown', ',', ', ,,', '1', '1.2.3', '0x7f.1', '010.0.0.1', '256.0.0.1', '1.2.3.4/8'],
        ...['1.2.3.4:', '1.2.3.4:x', '[', '[]', '[::1', ':::', '%', '"1.2.3.4"', '1.2.3.4 5.6.7.8'],
        ...['__proto__', 'ÿþ', 'x'.repeat(500_000), ','.repeat(500_000), '1:'.repeat(250_000)],
      ]
      await send('')

      expect(await statuses(headers, send)).toEqual(headers.map(() => 429))
    },
  )

  test('40,000 invented entries before the real one change nothing', async () => {
    const send = await behindProxy(1)
    const padded = (ip) => `${`${ip}, `.repeat(40_000)}192.0.2.9`

    expect(await statuses(['10.0.0.1', '10.0.0.2'].map(padded), send)).toEqual([200, 429])
  })

  test('no text in the header causes an error, or matters left of the real entry', async () => {
    const send = await serve(echoKey, { proxy: true })
    const piece = fc.oneof(fc.ipV4Extended(), fc.ipV6(), fc.constantFrom(...',:[]%. 0f'))
    const texts = fc.array(piece, { maxLength: 4 }).map((pieces) => pieces.join(''))

    await fc.assert(
      fc.property(texts, async (text) => {
        expect((await send('/', from(text))).status).toBe(200)
        expect((await send('/', from(`${text}, 192.0.2.9`))).body).toBe(keyOf('192.0.2.9'))
      }),
      { seed: 1, numRuns: 200 },
    )
  })
})

const CHAIN = '198.51.100.1, 192.0.2.9, 10.0.0.2'

test.each([
  [{ proxy: true }, undefined, CHAIN, '10.0.0.2'],
  [{ proxy: true, maxIpsCount: 2 }, undefined, CHAIN, '192.0.2.9'],
  [{ maxIpsCount: 2 }, undefined, CHAIN, PEER],
  [{ proxy: true, maxIpsCount: 3 }, 1, CHAIN, '10.0.0.2'],
  [{ proxy: true, maxIpsCount: Infinity }, undefined, CHAIN, '10.0.0.2'],
  [{ proxy: true }, 0, CHAIN, PEER],
  [{ proxy: true }, ['10.0.0.0/8'], CHAIN, PEER],
  [{ proxy: true }, [], CHAIN, PEER],
])('app %j, trustProxy %j: the client in "%s" is %s', async (app, trustProxy, header, client) => {
  const limiter = drivenLimiters().limiter(5)
  const send = await serve([rateLimit({ limiter, trustProxy }), echoKey], app)

  expect((await send('/', from(header))).body).toBe(keyOf(client))
  expect((await limiter.peek(addressKey(client))).remaining).toBe(4)
})

test('proxyIpHeader names the header', async () => {
  const send = await serve(echoKey, { proxy: true, proxyIpHeader: 'X-Real-IP' })
  const headers = { 'x-real-ip': '192.0.2.1', 'x-forwarded-for': '192.0.2.2' }

  expect((await send('/', { headers })).body).toBe(keyOf('192.0.2.1'))
})

test('on a Unix socket, clients share one allowance unless a proxy names them', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'rl-koa-'))
  onTestFinished(() => rm(folder, { recursive: true }))
  const app = new Koa({ proxy: true })
  app.use(rateLimit({ limiter: drivenLimiters().limiter(1) })).use(echoKey)
  const send = await listen(app.callback(), { path: join(folder, 'http') })

  const found = await statuses(['', '', '192.0.2.1', '192.0.2.1'], (ip) => send('/', from(ip)))

  expect(found).toEqual([200, 429, 200, 429])
})
