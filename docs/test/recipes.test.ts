import { metrics } from '@opentelemetry/api'
import { MeterProvider, MetricReader } from '@opentelemetry/sdk-metrics'
import { calendarWindow, createLimiter, fixedWindow, slidingWindow } from '@rl/core'
import { inspect } from '@rl/core/admin'
import { clients, startRedis, until } from '@rl/testing'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { drivenLimiters, items, statuses, times } from '../../packages/koa/test/app.js'
import { runSample } from './samples.js'
import { serveSample } from './site.js'

const page = 'docs/recipes.md'
const postJson = (body, headers = {}) => ({
  method: 'POST',
  headers: { 'content-type': 'application/json', ...headers },
  body: JSON.stringify(body),
})

let server
beforeAll(async () => {
  server = await startRedis()
})
afterAll(() => server.stop())

async function redisStore(options = {}, client = clients[0]) {
  const connection = await client.connect(server)
  onTestFinished(connection.close)
  return connection.store({ prefix: crypto.randomUUID(), timeout: '10s', ...options })
}

describe('login protection', () => {
  async function site(store = undefined) {
    const { send, afterPasswordReset } = await serveSample(page, 'login.ts', {
      store: store ?? (await redisStore()),
      passwordMatches: async (_, password) => password === 'right',
    })
    const login = (email, password, address = '192.0.2.1') =>
      send('/login', postJson({ email, password }, { 'x-forwarded-for': address }))
    return { login, afterPasswordReset }
  }

  test('successes are free, and wipe no failures', async () => {
    const { login } = await site()
    const passwords = [...times(4, 'wrong'), ...times(25, 'right'), 'wrong', 'right']

    const found = await statuses(passwords, (password) => login('ann@example.com', password))

    expect(found).toEqual([...times(4, 401), ...times(25, 204), 401, 429])
  })

  test('five guesses from anywhere ban the account, until its password is reset', async () => {
    const { login, afterPasswordReset } = await site()
    const spellings = ['ann@example.com', ' Ann@Example.com ', 'ANN@EXAMPLE.COM']

    const guesses = await Promise.all(
      times(12).map((_, n) => login(spellings[n % 3], 'wrong', `198.51.100.${n}`)),
    )

    expect(guesses.filter(({ status }) => status === 401)).toHaveLength(5)
    const banned = await login('ann@example.com', 'right')
    expect(Number(banned.headers['retry-after'])).toBeGreaterThan(800)
    expect(banned.headers.ratelimit).toBeUndefined()
    expect((await login('bob@example.com', 'right')).status).toBe(204)

    await afterPasswordReset('Ann@example.com')
    expect((await login('ann@example.com', 'right')).status).toBe(204)
  })

  test('twenty guesses at different accounts ban the address', async () => {
    const { login } = await site()

    const found = await statuses(Array(21).keys(), (n) => login(`${n}@example.com`, 'wrong'))

    expect(found).toEqual([...times(20, 401), 429])
    const banned = await login('ann@example.com', 'right')
    expect(Number(banned.headers['retry-after'])).toBeGreaterThan(3500)
    expect((await login('ann@example.com', 'right', '192.0.2.2')).status).toBe(204)
  })

  test('an address in composed and in decomposed Unicode is one account', async () => {
    const { login } = await site()
    const spellings = ['jos\u00e9@example.com', 'jose\u0301@example.com', 'JOSE\u0301@example.com']

    const found = await statuses(Array(6).keys(), (n) => login(spellings[n % 3], 'wrong'))

    expect(found).toEqual([...times(5, 401), 429])
  })

  test("an account's bans grow longer, until its password is reset", async () => {
    const { clock, store } = drivenLimiters()
    const { login, afterPasswordReset } = await site(store)
    let address = 0
    async function guessUntilBanned() {
      const guess = () => login('ann@example.com', 'wrong', `198.51.100.${++address}`)
      expect(await statuses(times(5), guess)).toEqual(times(5, 401))
      const seconds = Number((await guess()).headers['retry-after'])
      clock.time += seconds * 1000
      return seconds
    }

    for (const seconds of [900, 3600, 86_400, 86_400])
      expect(await guessUntilBanned()).toBe(seconds)
    await afterPasswordReset('ann@example.com')
    expect(await guessUntilBanned()).toBe(900)
  })

  test('a malformed body is a 400', async () => {
    const { login } = await site()
    const emails = [undefined, ' ', ['ann@example.com'], { $ne: null }]

    expect(await statuses(emails, (email) => login(email, 'right'))).toEqual(times(4, 400))
  })
})

describe('plans', () => {
  async function site() {
    const { clock, store } = drivenLimiters()
    clock.time = Date.parse('2030-02-27T12:00Z')
    const subscribedAt = new Date('2029-12-31T09:00Z')
    const authenticate = (ctx, next) => {
      if (ctx.query.id) ctx.state.customer = { ...ctx.query, subscribedAt }
      return next()
    }
    const { send } = await serveSample(page, 'plans.ts', { store, before: [authenticate] })
    const sendAfter = (ms) => (path) => {
      clock.time += ms
      return send(path)
    }
    return { clock, store, send, sendAfter }
  }
  const [free, pro] = ['/?id=a&plan=free', '/?id=a&plan=pro']

  test('each plan has its own burst, and a refusal costs nothing of the rest', async () => {
    const { send } = await site()

    expect(await statuses(times(6, free), send)).toEqual([...times(5, 200), 429])
    expect(await statuses(times(6, '/?id=b&plan=pro'), send)).toEqual(times(6, 200))
    expect(await statuses(times(6), send)).toEqual([...times(5, 200), 429])
    expect(items((await send()).headers.ratelimit)).toMatchObject([
      ['burst', { a: 0 }],
      ['rate', { a: 55 }],
      ['quota', { a: 995 }],
    ])
  })

  test('an upgrade lifts the rate at once, and keeps the usage', async () => {
    const { send, sendAfter } = await site()

    expect(await statuses(times(61, free), sendAfter(200))).toEqual([...times(60, 200), 429])
    expect(items((await send(pro)).headers.ratelimit).slice(1)).toMatchObject([
      ['rate', { a: 2939 }],
      ['quota', { a: 999_939 }],
    ])
  })

  test('a spent quota comes back on the billing day, or the last of a shorter month', async () => {
    const { store, send, sendAfter } = await site()
    await send(free)
    const policy = calendarWindow({ limit: 1000, period: 'month' })
    await createLimiter({ store, name: 'quota', policy }).charge('a', 999)
    const untilBillingDayMs = 21 * 3_600_000

    expect((await send(free)).headers['retry-after']).toBe(`${untilBillingDayMs / 1000}`)
    expect((await sendAfter(untilBillingDayMs - 1)(free)).status).toBe(429)
    expect((await sendAfter(1)(free)).status).toBe(200)
  })
})

describe('an LLM gateway', () => {
  /** The gateway and the worker have their own connections, and share only the text of a job. */
  async function deploy(complete, enqueue = undefined) {
    const prefix = crypto.randomUUID()
    const queue = []
    const { submit } = await runSample(page, 'llm-gateway.ts', {
      store: await redisStore({ prefix }),
      countTokens: (prompt) => prompt.length,
      enqueue: enqueue ?? (async (job) => queue.push(JSON.stringify(job))),
    })
    const store = await redisStore({ prefix }, clients[1])
    const worker = await runSample(page, 'llm-worker.ts', { store, complete })
    const { tokens, streams } = await runSample(page, 'llm-limits.ts', { store })
    const used = async () => ({
      tokens: (await inspect(tokens, 'ann')).used,
      streams: (await inspect(streams, 'ann')).used,
    })
    return { submit, queue, used, work: (message) => worker.work(JSON.parse(message)) }
  }

  test.each([300, 4000])('a job that used %i tokens is charged that, once', async (totalTokens) => {
    const { submit, queue, used, work } = await deploy(async () => ({ totalTokens }))

    expect(await submit('ann', 'Hello', 1000)).toEqual({ queued: true })
    expect(await used()).toEqual({ tokens: 1005, streams: 1 })
    await Promise.all([work(queue[0]), work(queue[0])])
    expect(await used()).toEqual({ tokens: totalTokens, streams: 0 })
  })

  test('a sixth stream is refused, and reserves no tokens', async () => {
    const { submit, queue, used, work } = await deploy(async () => ({ totalTokens: 10 }))

    const answers = await Promise.all(times(6).map(() => submit('ann', 'Hello', 995)))

    expect(answers).toMatchObject([...times(5, { queued: true }), { refusedBy: 'llm-streams' }])
    expect(await used()).toEqual({ tokens: 5000, streams: 5 })
    await work(queue[0])
    expect(await submit('ann', 'Hello', 995)).toEqual({ queued: true })
  })

  test('a failed job is refunded, and one that can never fit is told so', async () => {
    const { submit, queue, used, work } = await deploy(() => Promise.reject(new Error('Busy')))

    await submit('ann', 'Hello', 1000)
    await expect(work(queue[0])).rejects.toThrow('Busy')

    expect(await submit('ann', 'Hi', 9999)).toEqual({ refusedBy: 'llm-tokens', retryAfterMs: null })
    expect(await used()).toEqual({ tokens: 0, streams: 0 })
  })

  test('a job that could not be queued holds nothing', async () => {
    const { submit, used } = await deploy(undefined, () => Promise.reject(new Error('No queue')))

    await expect(submit('ann', 'Hello', 1000)).rejects.toThrow('No queue')
    expect(await used()).toEqual({ tokens: 0, streams: 0 })
  })
})

describe('calling a vendor', () => {
  async function twoWorkers(post) {
    const prefix = crypto.randomUUID()
    const workers = []
    for (const client of clients.slice(0, 2)) {
      const store = await redisStore({ prefix }, client)
      workers.push({ store, ...(await runSample(page, 'vendor.ts', { store, post })) })
    }
    return workers
  }

  test('workers keep one pace, share four slots, and settle their tokens', async () => {
    const starts = []
    const { promise: answered, resolve: answer } = Promise.withResolvers()
    const workers = await twoWorkers(async (text) => {
      starts.push(performance.now())
      await answered
      return Response.json({ text, tokens: 7 })
    })
    const policy = slidingWindow({ limit: 100_000, window: '1m' })
    const tokens = createLimiter({ store: workers[0].store, name: 'vendor-tokens', policy })
    const begin = performance.now()

    const calls = times(6).map((_, n) => workers[n % 2].callVendor(`${n}`, 1000))
    await until('four calls have started', () => starts.length >= 4)
    expect((await inspect(tokens, 'account')).used).toBe(4000)
    answer()

    expect(await Promise.all(calls)).toEqual(['0', '1', '2', '3', '4', '5'])
    expect((await inspect(tokens, 'account')).used).toBe(42)
    // A busy machine can only make a call later. The slack is for clocks that round to milliseconds.
    for (const [turn, time] of starts.entries()) expect(time - begin).toBeGreaterThan(turn * 50 - 5)
  })

  test("one worker's 429 pauses the other", async () => {
    const headers = { 'retry-after': '600' }
    const [first, second] = await twoWorkers(async () => new Response('', { status: 429, headers }))

    await expect(first.callVendor('Hello', 10)).rejects.toThrow('The vendor answered 429')
    await expect(second.callVendor('Hello', 10)).rejects.toMatchObject({
      code: 'RATE_LIMITED',
      decisions: [{ charged: 0 }, { reason: 'banned' }, { charged: 0 }],
    })
  })
})

test('a bulk endpoint accepts what fits', async () => {
  const delivered = []
  const authenticate = (ctx, next) => {
    ctx.state.customer = { id: 'ann' }
    return next()
  }
  const { send } = await serveSample(page, 'bulk.ts', {
    store: drivenLimiters().store,
    before: [authenticate],
    deliver: async (messages) => delivered.push(...messages),
  })
  async function post(messages) {
    const { status, headers, body } = await send('/messages', postJson(messages))
    return [status, headers['retry-after'], body]
  }

  expect(await post(times(70, 'a'))).toEqual([200, undefined, '{"accepted":70,"remaining":30}'])
  expect(await post(times(500, 'b'))).toEqual([200, undefined, '{"accepted":30,"remaining":0}'])
  expect(await post(['c'])).toEqual([429, '60', '{"accepted":0,"remaining":0}'])
  expect((await post([]))[0]).toBe(400)
  expect(delivered).toEqual([...times(70, 'a'), ...times(30, 'b')])
})

test('a shadow limit logs whom it would refuse, and only the live one refuses', async () => {
  const logged = []
  const given = { store: await redisStore(), log: (_, details) => logged.push(details) }
  const { send } = await serveSample(page, 'shadow.ts', given)

  expect(await statuses(times(101), send)).toEqual([...times(100, 200), 429])
  expect(logged).toEqual(times(40, { name: 'api-strict', reason: 'limit', path: '/' }))
  expect((await send()).headers.ratelimit).not.toContain('strict')
})

test('Prometheus metrics count decisions and follow an outage, with no series per key', async () => {
  const { registry } = await runSample(page, 'metrics.ts')
  const series = async () =>
    (await registry.metrics()).split('\n').filter((line) => /^rl/.test(line))
  const policy = fixedWindow({ limit: 2, window: '1h' })
  const limiter = createLimiter({ store: await redisStore(), name: 'api', policy })

  for (const key of ['ann', 'ann', 'ann', 'bob']) await limiter.consume(key)
  await limiter.peek('ann')

  expect(await series()).toEqual([
    'rl_decisions_total{limiter="api",outcome="allowed",shadow="false",degraded="false"} 3',
    'rl_decisions_total{limiter="api",outcome="limit",shadow="false",degraded="false"} 1',
  ])

  const store = await redisStore({ prefix: 'rl', timeout: '200ms', onError() {} })
  const exposed = createLimiter({ store, name: 'api', policy })
  server.freeze()
  onTestFinished(server.thaw)
  await exposed.consume('ann')

  expect((await series()).slice(2)).toEqual([
    'rl_decisions_total{limiter="api",outcome="allowed",shadow="false",degraded="true"} 1',
    'rl_store_down{prefix="rl"} 1',
  ])
  server.thaw()
  await until('Redis is back', async () => !(await exposed.peek('ann')).degraded)
  expect(await series()).toContain('rl_store_down{prefix="rl"} 0')
})

test('OpenTelemetry metrics record decisions, settlements, bans and outages', async () => {
  const reader = new (class extends MetricReader {
    async onForceFlush() {}
    async onShutdown() {}
  })()
  metrics.setGlobalMeterProvider(new MeterProvider({ readers: [reader] }))
  onTestFinished(() => metrics.disable())
  await runSample(page, 'telemetry.ts')
  const policy = fixedWindow({ limit: 10, window: '1h' })
  const api = createLimiter({ store: await redisStore(), name: 'api', policy, banFor: '1h' })

  await api.settle(await api.consume('ann', { cost: 8 }), 5)
  await api.consume('ann', { cost: 6 })
  await api.unban('ann')
  const store = await redisStore({ prefix: 'frozen', timeout: '200ms', onError() {} })
  server.freeze()
  onTestFinished(server.thaw)
  await createLimiter({ store, name: 'api', policy }).peek('ann')

  const [scope] = (await reader.collect()).resourceMetrics.scopeMetrics
  const points = scope.metrics.map(({ descriptor, dataPoints }) => [descriptor.name, dataPoints])
  const once = (attributes) => ({ attributes, value: { count: 1 } })
  const recorded = Object.fromEntries(points)
  expect(recorded).toMatchObject({
    'rl.decision.duration': [
      once({ limiter: 'api', operation: 'consume', outcome: 'allowed', degraded: false }),
      once({ outcome: 'banned' }),
      once({ operation: 'peek', degraded: true }),
    ],
    'rl.settlement.reserved': [{ value: 8 }],
    'rl.settlement.actual': [{ value: 5 }],
    'rl.bans': [{ attributes: { event: 'started' } }, { attributes: { event: 'lifted' } }],
    'rl.store.down': [{ attributes: { prefix: 'frozen' }, value: 1 }],
  })
  expect(recorded['rl.decision.duration'][2].value.sum).toBeGreaterThan(0.15)
  expect(JSON.stringify(recorded)).not.toMatch(/\bann\b/)
})
