import { execFile } from 'node:child_process'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { promisify } from 'node:util'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { createRedisStore } from '@rl/core'
import { clients, startRedis } from '@rl/testing'
import { take } from '@rl/testing/conformance'
import {
  algorithms,
  burst,
  limiterOn,
  openStore,
  owner,
  soloScenario,
  tally,
  times,
  used,
} from '@rl/testing/support'
import { build } from 'esbuild'
import { Redis } from 'ioredis'
import { afterAll, afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { ioredisTransport } from '../../../ioredis/src/transport.js'

const server = await startRedis()
afterAll(server.stop)
afterEach(async () => {
  vi.useRealTimers()
  server.thaw()
  await server.call('FLUSHALL')
})

const quiet = { onError() {} }

/** A store on a client of its own, with a count of what the store has sent through it. */
async function meteredStore(clientOptions, sent = { calls: 0, bytes: 0 }) {
  const client = new Redis(server.url, clientOptions).on('error', () => {})
  await new Promise((resolve) => client.once('ready', resolve))
  const { send } = ioredisTransport(client)
  const transport = {
    isCluster: false,
    send(command, script, keys, argument) {
      sent.calls++
      sent.bytes += script.length + argument.length
      return send(command, script, keys, argument)
    },
  }
  const store = createRedisStore(transport, quiet)
  return { client, sent, store, limiter: limiterOn(store) }
}

// This comes first, since the probes of an earlier test's store would set timers too.
test('close() ends though Redis is frozen, and leaves no timer', async (context) => {
  const { store } = await openStore(owner(context), clients[0], server)
  const limiter = limiterOn(store)
  server.freeze()
  vi.useFakeTimers()
  const ended = Promise.all([limiter.consume('key'), store.close()])
  await vi.advanceTimersByTimeAsync(2000)
  expect(await ended).toMatchObject([{ degraded: true }, undefined])
  expect(vi.getTimerCount()).toBe(0)
})

test('processes restored from one V8 snapshot share one count', async () => {
  const cwd = await mkdtemp(join(tmpdir(), 'rl-snapshot-'))
  onTestFinished(() => rm(cwd, { recursive: true }))
  const entryPoints = [join(import.meta.dirname, 'programs/snapshot.cjs')]
  await build({ entryPoints, bundle: true, platform: 'node', outfile: join(cwd, 'app.cjs') })
  const node = (env, ...args) =>
    promisify(execFile)(process.execPath, ['--snapshot-blob', 'app.blob', ...args], {
      cwd,
      env,
      timeout: 20_000,
    })
  await node({}, '--build-snapshot', 'app.cjs')

  const outcomes = []
  for (const LATER_CALLS of [0, 0, 3, 0]) {
    outcomes.push(JSON.parse((await node({ REDIS_URL: server.url, LATER_CALLS })).stdout))
  }
  expect(tally(outcomes)).toEqual({ allowed: 1, degraded: 0 })
  for (const { sent } of outcomes) expect(sent).toBeLessThan(20)
})

test.each([
  'NOSCRIPT No matching script',
  'TRYAGAIN Multiple keys request during rehashing of slot',
  "CROSSSLOT Keys in request don't hash to the same slot",
  'Command timed out',
])('a call that always fails with "%s" is not resent without pause', async (message) => {
  vi.useFakeTimers()
  let calls = 0
  // Past this count the call hangs, so that a loop with no pause ends.
  const send = () => (++calls < 10_000 ? Promise.reject(new Error(message)) : new Promise(() => {}))
  const checking = limiterOn(createRedisStore({ isCluster: false, send }, quiet)).consume('key')
  await vi.advanceTimersByTimeAsync(2000)
  expect(await checking).toMatchObject({ degraded: true })
  expect(calls).toBeLessThan(1000)
})

test('a store whose client has gone stops probing, and is collected', async () => {
  setFlagsFromString('--expose-gc')
  const collect = runInNewContext('gc')
  const sent = { calls: 0, bytes: 0 }
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance', 'Date'] })

  async function abandon() {
    const { client, limiter } = await meteredStore({}, sent)
    await limiter.consume('key')
    const pending = limiter.consume('key')
    client.disconnect()
    await pending
    return new WeakRef(client)
  }
  const references = await Promise.all(times(5, abandon))

  for (let minute = 0; minute < 3; minute++) {
    await vi.advanceTimersByTimeAsync(60_000)
    await nextTurn()
    collect()
  }
  sent.calls = 0
  await vi.advanceTimersByTimeAsync(60_000)
  expect(sent.calls).toBe(0)
  expect(references.filter((reference) => reference.deref())).toHaveLength(0)
})

test('probes of a frozen server stay few under commandTimeout, and its return is seen', async () => {
  const { client, sent, limiter } = await meteredStore({ commandTimeout: 300 })
  onTestFinished(() => client.disconnect())
  await used(limiter, 'key')
  server.freeze()
  vi.useFakeTimers()
  limiter.consume('key')
  for (let seconds = 0; seconds < 300; seconds += 10) {
    await vi.advanceTimersByTimeAsync(10_000)
    expect(sent.calls).toBeLessThan(300)
    expect(sent.bytes).toBeLessThan(1_000_000)
  }

  vi.useRealTimers()
  server.thaw()
  expect(await used(limiter, 'other')).toBe(0)
})

for (const state of ['cold', 'warm']) {
  soloScenario(`a ${state} store outlives a call under fake timers`, async ({ open }) => {
    const limiter = limiterOn((await open(server)).store)
    if (state === 'warm') await limiter.consume('other')
    vi.useFakeTimers()
    limiter.consume('other')
    vi.useRealTimers()

    const answer = () => {
      let decision
      limiter.consume('key').then((value) => {
        decision = value
      })
      return vi.waitUntil(() => decision, { timeout: 5000, interval: 5 })
    }
    expect(await answer()).toMatchObject({ remaining: 99, degraded: false })
    if (state === 'cold') return
    server.freeze()
    expect(await answer()).toMatchObject({ degraded: true })
  })
}

soloScenario('a store answers while `nextTick` is faked', async ({ open }) => {
  const limiter = limiterOn((await open(server)).store)
  await limiter.consume('other')
  const nextTick = vi.spyOn(process, 'nextTick').mockImplementation(() => {})
  const decisions = []
  try {
    while (decisions.length < 3) decisions.push(await limiter.consume('key'))
  } finally {
    const held = [...nextTick.mock.calls]
    nextTick.mockRestore()
    for (const call of held) process.nextTick(...call)
  }
  expect(decisions.map(({ remaining }) => remaining)).toEqual([99, 98, 97])
})

soloScenario('close() sends what is queued, and leaves the client open', async (tools) => {
  const { store, client, errors } = await tools.open(server)
  const limiters = algorithms.map((algorithm) => limiterOn(store, { algorithm }))
  const charges = await Promise.all(limiters.map((limiter) => take(limiter, 7)))
  for (const [index, limiter] of limiters.entries()) limiter.refund(charges[index])
  const queued = burst(limiters[0], 'queued', 3000)
  await store.close()
  expect(await client.ping()).toBe('PONG')
  await client.quit()

  expect(tally(await queued)).toEqual({ allowed: 100, degraded: 0 })
  expect(errors).toEqual([])
  const next = (await tools.open(server)).store
  for (const algorithm of algorithms)
    expect(await used(limiterOn(next, { algorithm }), 'key')).toBe(0)
})

test("in an outage, one limiter's flood of keys evicts only its own", async () => {
  const { client, store, limiter: flooded } = await meteredStore()
  client.disconnect()
  const login = limiterOn(store, { name: 'login', limit: 5 })
  expect(tally(await burst(login, 'ada', 6))).toEqual({ allowed: 5, degraded: 6 })
  await Promise.all(times(110_000, (key) => flooded.consume(key)))
  expect(tally(await burst(login, 'ada', 6))).toEqual({ allowed: 0, degraded: 6 })
})
