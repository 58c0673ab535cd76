import { addressKey, fixedWindow, secretKey } from '@rl/core'
import { byHeader, rateLimit } from '@rl/koa'
import { describe, expect, test } from 'vitest'
import { drivenLimiters, from, items, serve, statuses, times } from './app.js'

const styles = [
  ['sync', (read) => read],
  ['async', (read) => async (ctx) => read(ctx)],
]

describe.each(styles)('%s functions', (_, styled) => {
  test('key picks the allowance, and 0 is a key', async () => {
    const limiter = drivenLimiters().limiter(1)
    const send = await serve(rateLimit({ limiter, key: styled((ctx) => Number(ctx.query.id)) }))

    expect(await statuses(['/?id=0', '/?id=1', '/?id=0'], send)).toEqual([200, 200, 429])
    expect((await limiter.peek(0)).remaining).toBe(0)
  })

  test.each([undefined, null, ''])('a key of %j falls back to the address', async (key) => {
    const limiter = drivenLimiters().limiter(1)
    const send = await serve(rateLimit({ limiter, key: styled(() => key) }), { proxy: true })
    const addresses = ['192.0.2.1', '192.0.2.2', '192.0.2.1']

    expect(await statuses(addresses, (ip) => send('/', from(ip)))).toEqual([200, 200, 429])
  })

  test('cost weighs the request', async () => {
    const cost = styled((ctx) => Number(ctx.query.cost))
    const send = await serve(rateLimit({ limiter: drivenLimiters().limiter(10), cost }))

    const found = await statuses([5, 6, 5, 0, 1], (cost) => send(`/?cost=${cost}`))

    expect(found).toEqual([200, 429, 200, 200, 429])
  })

  test("policy replaces the limiter's own, unless it is undefined", async () => {
    const pro = fixedWindow({ limit: 3, window: '1m' })
    const policy = styled((ctx) => (ctx.path === '/pro' ? pro : undefined))
    const send = await serve(rateLimit({ limiter: drivenLimiters().limiter(1), policy }))

    expect(await statuses(['/', '/', ...times(3, '/pro')], send)).toEqual([200, 429, 200, 200, 429])
  })

  test('skip lets a request through with no charge and no headers', async () => {
    const skip = styled((ctx) => ctx.path === '/health')
    const send = await serve(rateLimit({ limiter: drivenLimiters().limiter(1), skip }))

    expect(await statuses(['/health', '/', '/health', '/'], send)).toEqual([200, 200, 200, 429])
    expect((await send('/health')).headers.ratelimit).toBeUndefined()
  })

  test.each([
    [{ key: () => ({ id: 1 }) }, 'INVALID_KEY'],
    [{ key: () => false }, 'INVALID_KEY'],
    [{ cost: () => Number.NaN }, 'INVALID_COST'],
    [{ cost: () => -5 }, 'INVALID_COST'],
    [{ policy: () => ({ limit: 5 }) }, 'INVALID_OPTION'],
    [{ policy: () => null }, 'INVALID_OPTION'],
  ])('a bad result from %o is a coded error, and no handler runs', async (option, code) => {
    const [[name, read]] = Object.entries(option)
    const limiter = drivenLimiters().limiter(1)
    const send = await serve(rateLimit({ limiter, [name]: styled(read) }))

    expect((await send()).status).toBe(500)
    expect(send.errors).toMatchObject([{ code }])
  })

  test('a key function may throw an HTTP error', async () => {
    const key = styled((ctx) => ctx.throw(401))
    const send = await serve(rateLimit({ limiter: drivenLimiters().limiter(1), key }))

    expect((await send()).status).toBe(401)
  })
})

test('key, cost and policy may be constants', async () => {
  const policy = fixedWindow({ limit: 4, window: '1m' })
  const limits = { limiter: drivenLimiters().limiter(1), key: 'everyone', cost: 2, policy }
  const send = await serve(rateLimit(limits), { proxy: true })

  expect(await statuses([1, 2, 3], (n) => send('/', from(`192.0.2.${n}`)))).toEqual([200, 200, 429])
})

describe('byHeader', () => {
  async function keyedBy(name) {
    const limiter = drivenLimiters().limiter(1)
    const send = await serve(rateLimit({ limiter, key: byHeader(name) }), { proxy: true })
    return { limiter, send: (headers) => send('/', { headers }) }
  }

  test('gives a secret key, whatever the case of the name', async () => {
    const { limiter, send } = await keyedBy(' X-API-Key ')
    const requests = [{ 'x-api-key': 'abc' }, { 'X-API-KEY': ' abc ' }, { 'x-api-key': 'ABC' }]

    expect(await statuses(requests, send)).toEqual([200, 429, 200])
    expect((await limiter.peek(secretKey('abc'))).remaining).toBe(0)
  })

  test('a request without the header is limited by its own address', async () => {
    const { send } = await keyedBy('x-api-key')
    const requests = [
      { 'x-forwarded-for': '192.0.2.1' },
      { 'x-forwarded-for': '192.0.2.2' },
      { 'x-forwarded-for': '192.0.2.1', 'x-api-key': '' },
    ]

    expect(await statuses(requests, send)).toEqual([200, 200, 429])
  })

  test("a header that spells an address does not use that address's allowance", async () => {
    const { limiter, send } = await keyedBy('x-api-key')
    const victim = addressKey('192.0.2.1')

    await send({ 'x-api-key': '192.0.2.1' })
    await send({ 'x-api-key': String(victim) })

    expect((await limiter.peek(victim)).remaining).toBe(1)
  })

  test('respelling the scheme of Authorization earns nothing', async () => {
    const { send } = await keyedBy('authorization')
    const values = ['Bearer abc', 'bEARER   abc', 'Bearer ABC']

    expect(await statuses(values, (authorization) => send({ authorization }))).toEqual([
      200, 429, 200,
    ])
  })
})

describe('several limits', () => {
  test('are all or nothing, so invented API keys gain nothing', async () => {
    const { limiter } = drivenLimiters()
    const perKey = limiter(1, { name: 'key' })
    const limits = [{ limiter: limiter(3) }, { limiter: perKey, key: byHeader('x-api-key') }]
    const send = await serve(rateLimit({ limits }))

    const found = await statuses('aaabcd', (key) => send('/', { headers: { 'x-api-key': key } }))

    expect(found).toEqual([200, 429, 429, 200, 200, 429])
    expect((await perKey.peek(secretKey('d'))).remaining).toBe(1)
  })

  test('a refusal names each violated limit and gives the longest wait', async () => {
    const { limiter } = drivenLimiters()
    const hourly = limiter(0, { name: 'hour', policy: fixedWindow({ limit: 1, window: '1h' }) })
    const limits = [limiter(1), hourly, limiter(9, { name: 'roomy' })].map((limiter) => ({
      limiter,
    }))
    const denials = []
    const send = await serve(rateLimit({ limits, onLimited: (_, { name }) => denials.push(name) }))
    await send()

    const { headers, body } = await send()

    expect(headers['retry-after']).toBe('3600')
    expect(JSON.parse(body)['violated-policies']).toEqual(['api', 'hour'])
    expect(items(headers.ratelimit).map(([, { a }]) => a)).toEqual([0, 0, 8])
    expect(denials).toEqual(['hour'])
  })
})

test('ctx.state.rateLimit holds every decision, in order, on a refusal too', async () => {
  const { limiter } = drivenLimiters()
  const seen = []
  const send = await serve([
    (ctx, next) => next().then(() => seen.push(ctx.state.rateLimit)),
    rateLimit({ limiter: limiter(5) }),
    rateLimit({ limiter: limiter(5, { name: 'skipped' }), skip: () => true }),
    rateLimit({ limiter: limiter(1, { name: 'inner' }) }),
  ])

  await statuses(times(2), send)

  expect(seen).toMatchObject([
    [
      { name: 'api', remaining: 4 },
      { name: 'inner', allowed: true },
    ],
    [
      { name: 'api', remaining: 3 },
      { name: 'inner', reason: 'limit' },
    ],
  ])
})
