import { once } from 'node:events'
import { createServer } from 'node:net'
import { findRedisServer, startRedis, until } from '@rl/testing'
import { expect, onTestFinished, test, vi } from 'vitest'
import { call, storeOf, untilExact } from './call.js'
import { launchDemo, startDemo } from './demo.js'

async function start(env) {
  const demo = await startDemo(env)
  onTestFinished(demo.stop)
  return demo
}

async function failure(env) {
  const demo = launchDemo(env)
  onTestFinished(demo.stop)
  await demo.closed
  expect(await demo.exitCode).toBe(1)
  return demo.output()
}

async function guardedRedis() {
  const redis = await startRedis({ args: ['--requirepass', 'hunter/2'] })
  onTestFinished(redis.stop)
  return redis
}

test('uses REDIS_URL on node-redis, and neither shows its password nor freezes it', async () => {
  const { port } = await guardedRedis()
  const REDIS_URL = `redis://:hunter%2F2@127.0.0.1:${port}`
  const demo = await start({ REDIS_URL, STORE: 'node-redis' })
  await untilExact(demo)

  const place = `Redis at 127.0.0.1:${port}`
  const facts = { place, store: 'node-redis', workers: 1, frozen: null, degraded: false }
  expect(await storeOf(demo)).toEqual(facts)
  expect((await call(demo, 'PUT /store', { json: { frozen: true } })).status).toBe(409)
  expect(demo.output()).toContain(`${place} (from REDIS_URL)`)
  expect(demo.output()).not.toContain('hunter')
})

test('runs degraded on a wrong password, and names the cause without it', async () => {
  const { port } = await guardedRedis()
  const demo = await start({ REDIS_URL: `redis://:hunter3@127.0.0.1:${port}` })
  expect((await storeOf(demo)).degraded).toBe(true)
  await until('the cause is printed', () => demo.output().includes('WRONGPASS'))
  expect(demo.output()).not.toContain('hunter')
})

test('falls back to memory, and stops its worker on SIGTERM', async () => {
  const noRedis = { PATH: '', REDIS_SERVER: '' }
  for (const [name, value] of Object.entries(noRedis)) vi.stubEnv(name, value)
  // A server fetched into the checkout is found whatever PATH says.
  const isFetched = findRedisServer() !== undefined
  vi.unstubAllEnvs()

  const demo = await start(isFetched ? { STORE: 'memory' } : noRedis)
  expect(demo.output()).toMatch(isFetched ? /Memory \(STORE/ : /Memory \(.*no Redis is installed/)
  const headers = { 'x-api-key': 'free-key' }
  expect((await call(demo, 'GET /api/books/1', { headers })).headers.ratelimit).toContain('a=4')

  demo.child.kill('SIGTERM')
  expect(await demo.exitCode).toBe(0)
  expect(demo.signalGroup(0)).toBe(false)
})

test('says when its port is busy', async () => {
  const occupant = createServer().listen(0, '127.0.0.1')
  onTestFinished(() => void occupant.close())
  await once(occupant, 'listening')
  const { port } = occupant.address()
  expect(await failure({ PORT: String(port) })).toContain(`Port ${port} is in use.`)
})

test('refuses several workers without Redis', async () => {
  expect(await failure({ STORE: 'memory', WORKERS: '2' })).toContain('only on Redis')
})
