import * as core from '@rl/core'
import { clients, startCluster } from '@rl/testing'
import { take } from '@rl/testing/conformance'
import { times, used } from '@rl/testing/support'
import * as fc from 'fast-check'
import { afterAll, expect, test } from 'vitest'
import { check } from '../properties/scenario.js'
import { contendedOn, expectAsOnOneServer, groupsOfFour } from '../redis/contention.js'
import { startWorker } from './start-worker.js'

const cluster = await startCluster()
const workers = await Promise.all(times(4, (index) => startWorker(cluster, index)))
const connection = await clients[0].connect(cluster)
afterAll(async () => {
  for (const worker of workers) await worker.stop()
  await connection.close()
  await cluster.stop()
})

const policies = { ...core }
let prefixes = 0
function freshStore() {
  const prefix = `p${prefixes++}`
  return { prefix, store: connection.store({ prefix, timeout: '30s' }) }
}

const settingsOf = (algorithm, limit, window) =>
  ({
    calendarWindow: { limit, period: 'year' },
    concurrency: { limit, lease: '1h', maxHold: '1d' },
  })[algorithm] ?? { limit, window }

/** A limiter whose units never come back while a test runs, and its description for a worker. */
function shared(algorithm, limit) {
  const { prefix, store } = freshStore()
  const settings = settingsOf(algorithm, limit, '10y')
  const api = core.createLimiter({ store, name: 'api', policy: policies[algorithm](settings) })
  return { api, limiter: { prefix, name: 'api', algorithm, settings } }
}

const rates = ['fixedWindow', 'slidingLog', 'slidingWindow', 'tokenBucket', 'calendarWindow']

test('concurrent groups from four processes end as they could on one server', () =>
  check(40, groupsOfFour, async (groups) => {
    const { prefix, store } = freshStore()
    const limiters = contendedOn(store).map(({ name, policy }) => ({
      prefix,
      name,
      banFor: '1h',
      algorithm: policy.algorithm,
      settings: settingsOf(policy.algorithm, policy.limit, '30 days'),
    }))
    const results = await Promise.all(
      workers.map((worker, index) => worker.run('groups', { limiters, groups: groups[index] })),
    )
    await expectAsOnOneServer(contendedOn(store), groups.flat(), results.flat())
  }))

test.each([...rates, 'leakyBucket'].flatMap((name) => [2, 9].map((actual) => [name, actual])))(
  'five processes race to settle 200 charges of %s at %i, and each settles once',
  async (algorithm, actualCost) => {
    const { api, limiter } = shared(algorithm, 100)
    const decisions = await Promise.all(times(200, (key) => take(api, 5, key)))
    const receipts = decisions.map((decision) => api.receipt(decision))
    await Promise.all([
      ...workers.map((worker) => worker.run('settle', { limiter, receipts, actualCost })),
      ...decisions.slice(100).map(async (decision, index) => {
        for (let trip = 0; trip < index % 10; trip++) await api.peek('other')
        await api.settle(decision, actualCost)
      }),
    ])
    expect(await Promise.all(times(200, (key) => used(api, key)))).toEqual(
      times(200, () => actualCost),
    )
  },
)

const rounds = fc.array(
  fc.record({ calls: fc.integer({ min: 20, max: 100 }), cost: fc.constantFrom(1, 1, 3) }),
  { minLength: 60, maxLength: 60 },
)

test.each(rates.flatMap((name) => [5000, 500_000].map((limit) => [name, limit])))(
  'four processes that prefetch from a %s of %i leave charged only what they admitted',
  (algorithm, limit) =>
    check(1, fc.tuple(rounds, rounds, rounds, rounds), async (loads) => {
      const { api, limiter } = shared(algorithm, limit)
      const counts = await Promise.all(
        workers.map((worker, index) =>
          worker.run('flood', { limiter: { ...limiter, prefetch: '100ms' }, rounds: loads[index] }),
        ),
      )
      const admitted = counts.reduce((sum, count) => sum + count)
      expect(admitted).toBeGreaterThan(4000)
      expect(admitted).toBeLessThanOrEqual(limit)
      expect(await used(api, 'key')).toBe(admitted)
    }),
)
