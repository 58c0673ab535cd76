import { setTimeout as sleep } from 'node:timers/promises'
import { ioredisStore } from '@rl/ioredis'
import { startCluster, startRedis } from '@rl/testing'
import { expectExactStore, limiterOn, used } from '@rl/testing/support'
import * as ioredis from 'ioredis'
import * as iovalkey from 'iovalkey'
import { afterAll, describe, expect, it, onTestFinished } from 'vitest'

const [server, cluster] = await Promise.all([startRedis(), startCluster()])
afterAll(() => Promise.all([server.stop(), cluster.stop()]))

function storeOn(client, options) {
  onTestFinished(() => client.disconnect())
  return ioredisStore(client, options)
}

describe.each([
  ['ioredis', ioredis],
  ['iovalkey', iovalkey],
])('%s', (_, { Redis, Cluster }) => {
  it.for([
    {},
    { protocol: 2 },
    { protocol: 3 },
    { protocol: 3, replyMapping: 'resp3' },
    { keyPrefix: 'app:' },
    { stringNumbers: true },
    { lazyConnect: true },
    { enableAutoPipelining: true },
    { enableAutoPipelining: true, keyPrefix: 'app:', stringNumbers: true },
  ])('is exact on a server with %j', async (options) => {
    await expectExactStore(storeOn(new Redis(server.url, options)), [server], options)
  })

  it.for([
    {},
    { keyPrefix: 'app:' },
    { keyPrefix: '{app}:' },
    { lazyConnect: true },
    { scaleReads: 'all' },
    { enableAutoPipelining: true },
    { enableAutoPipelining: true, keyPrefix: 'app:' },
    { enableAutoPipelining: true, lazyConnect: true },
  ])('is exact on a cluster with %j', async (options) => {
    const client = new Cluster([cluster.primaries[0].url], options)
    await expectExactStore(storeOn(client), cluster.primaries, options)
  })

  it.for([
    ['ascii', '', 'plain'],
    ['accent', '', 'zoë'],
    ['emoji', '', '🙂\r\n'],
    ['prefix', 'é:', 'plain'],
    ['bytes', Buffer.from('é:'), 'plain'],
  ])('stores a key under its UTF-8 name: %s', async ([kind, keyPrefix, key]) => {
    const name = `${kind}-${Redis === ioredis.Redis}`
    const limiter = limiterOn(storeOn(new Redis(server.url, { keyPrefix })), { name })
    const decisions = await Promise.all([key, 'other', key].map((each) => limiter.consume(each)))
    expect(decisions.map(({ remaining }) => remaining)).toEqual([99, 99, 98])
    expect(await server.call('KEYS', `${keyPrefix}rl:*:${name}:*:${key}`)).toHaveLength(1)
  })

  it.for([false, true])(
    "leaves the app's own commands on a cluster as they are, with auto-pipelining %s",
    async (enableAutoPipelining) => {
      const client = new Cluster([cluster.primaries[0].url], { enableAutoPipelining })
      const name = `beside-${enableAutoPipelining}-${Redis === ioredis.Redis}`
      const limiter = limiterOn(storeOn(client), { name })
      const keys = Array.from({ length: 300 }, (_, index) => `${name}:${index}`)
      const answers = await Promise.all(
        keys.map(async (key) => {
          const [first, count] = await Promise.all([limiter.consume(key), client.incrby(key, 7)])
          const [value, second] = await Promise.all([client.get(key), limiter.consume(key)])
          return [first.remaining, count, value, second.remaining]
        }),
      )
      expect(answers).toEqual(keys.map(() => [99, 7, '7', 98]))
      expect(client.options.enableAutoPipelining).toBe(enableAutoPipelining)
    },
  )

  it('leaves a lazy client unconnected until the first check', async () => {
    const client = new Redis(server.url, { lazyConnect: true })
    const limiter = limiterOn(storeOn(client))
    await server.call('PING')
    expect(client.status).toBe('wait')
    expect(await limiter.consume('lazy')).toMatchObject({ allowed: true, degraded: false })
  })

  it('charges once when commandTimeout gives up on calls that Redis then runs', async () => {
    const client = new Redis(server.url, { commandTimeout: 100 }).on('error', () => {})
    const limiter = limiterOn(storeOn(client, { timeout: '10s' }))
    await limiter.consume('impatient')
    server.freeze()
    const decision = limiter.consume('impatient')
    await sleep(350)
    server.thaw()
    expect(await decision).toMatchObject({ remaining: 98, degraded: false })
    expect(await used(limiter, 'impatient')).toBe(2)
  })

  it('becomes exact once a client without an offline queue has connected', async () => {
    const client = new Redis(server.url, { enableOfflineQueue: false, lazyConnect: true })
    const limiter = limiterOn(storeOn(client, { onError() {} }))
    expect(await limiter.consume('unqueued')).toMatchObject({ allowed: true, degraded: true })
    expect(await used(limiter, 'unqueued')).toBe(0)
  })
})

it('names the remedy for something that is no client', () => {
  expect(() => ioredisStore(undefined)).toThrow(/ioredis or iovalkey/)
})
