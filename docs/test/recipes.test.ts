import { createLimiter, fixedWindow } from '@rl/core'
import { clients, startRedis, until } from '@rl/testing'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { drivenLimiters, items, statuses, times } from '../../packages/koa/test/app.js'
import { runSample } from './samples.js'
import { serveSample } from './site.js'

const page = 'docs/recipes.md'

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
  async function site() {
    const { send, afterPasswordReset } = await serveSample(page, 'login.ts', {
      store: await redisStore(),
      passwordMatches: async (_, password) => password === 'right',
    })
    const login = (email, password, address = '192.0.2.1') =>
      send('/login', {
        method: 'POST',
        headers: { 'content-type': 'application/json', 'x-forwarded-for': address },
        body: JSON.stringify({ email, password }),
      })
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
    expect(Number(banned.headers['retry-after'])).toBeGreaterThan(3500)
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
    expect(Number(banned.headers['retry-after'])).toBeGreaterThan(86_000)
    expect((await login('ann@example.com', 'right', '192.0.2.2')).status).toBe(204)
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
    const authenticate = (ctx, next) => {
      if (ctx.query.id) ctx.state.customer = ctx.query
      return next()
    }
    return { clock, ...(await serveSample(page, 'plans.ts', { store, before: [authenticate] })) }
  }

  test('each plan has its own burst, and a refusal costs nothing of the day', async () => {
    const { send } = await site()

    expect(await statuses(times(6, '/?id=a&plan=free'), send)).toEqual([...times(5, 200), 429])
    expect(await statuses(times(6, '/?id=b&plan=pro'), send)).toEqual(times(6, 200))
    expect(await statuses(times(6), send)).toEqual([...times(5, 200), 429])
    expect(items((await send()).headers.ratelimit)).toMatchObject([
      ['burst', { a: 0 }],
      ['daily', { a: 95 }],
    ])
  })

  test('an upgrade lifts the daily limit at once, and keeps the usage', async () => {
    const { clock, send } = await site()

    const found = await statuses(times(101, '/?id=a&plan=free'), (path) => {
      clock.time += 1000
      return send(path)
    })
    const upgraded = await send('/?id=a&plan=pro')

    expect(found).toEqual([...times(100, 200), 429])
    expect(upgraded.status).toBe(200)
    expect(items(upgraded.headers.ratelimit)[1]).toMatchObject(['daily', { a: 99_899 }])
  })
})

describe('an LLM token budget', () => {
  async function assistant(complete) {
    const given = { store: await redisStore(), countTokens: (prompt) => prompt.length, complete }
    const { ask, budget } = await runSample(page, 'llm.ts', given)
    return { ask, left: async () => (await budget.peek('ann')).remaining }
  }

  test.each([300, 4000])('a call that used %i tokens is charged that', async (tokens) => {
    const { ask, left } = await assistant(async () => ({ text: 'Hi', tokens }))

    expect(await ask('ann', 'Hello')).toEqual({ text: 'Hi' })
    expect(await left()).toBe(10_000 - tokens)
  })

  test('parallel calls each hold their estimate', async () => {
    const { ask, left } = await assistant(async () => ({ text: 'Hi', tokens: 1100 }))

    const answers = await Promise.all(times(8).map(() => ask('ann', 'x'.repeat(1000))))

    expect(answers.map(({ text, refused }) => text ?? refused)).toEqual([
      ...times(5, 'Hi'),
      ...times(3, 'limit'),
    ])
    expect(await left()).toBe(4500)
  })

  test('a failed call is refunded, and a prompt that can never fit is told so', async () => {
    const { ask, left } = await assistant(() => Promise.reject(new Error('Overloaded')))

    await expect(ask('ann', 'Hello')).rejects.toThrow('Overloaded')
    expect(await ask('ann', 'x'.repeat(9001))).toEqual({ refused: 'cost', retryAfterMs: null })
    expect(await left()).toBe(10_000)
  })
})

test('workers on their own connections keep one pace between them', async () => {
  const workers = []
  for (const client of [...clients, clients[0]]) {
    const store = await redisStore({ prefix: 'pacing' }, client)
    workers.push(await runSample(page, 'pacing.ts', { store }))
  }
  const start = performance.now()
  const elapsed = async () => performance.now() - start

  const calls = await Promise.all(
    workers.flatMap(({ paced }) => times(5).map(() => paced(elapsed))),
  )

  // A busy machine can only make a call later. The slack is for clocks that round to milliseconds.
  for (const [turn, time] of calls.sort((a, b) => a - b).entries()) {
    expect(time).toBeGreaterThan(turn * 50 - 5)
  }
})

test('a shadow limit logs whom it would refuse, and only the live one refuses', async () => {
  const logged = []
  const given = { store: await redisStore(), log: (_, details) => logged.push(details) }
  const { send } = await serveSample(page, 'shadow.ts', given)

  expect(await statuses(times(101), send)).toEqual([...times(100, 200), 429])
  expect(logged).toEqual(times(40, { name: 'api-strict', reason: 'limit', path: '/' }))
  expect((await send()).headers.ratelimit).not.toContain('strict')
})

test('metrics count decisions and follow an outage, with no series per key', async () => {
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
