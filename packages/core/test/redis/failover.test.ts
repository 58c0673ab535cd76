import { setTimeout as sleep } from 'node:timers/promises'
import { consumeAll } from '@rl/core'
import { ioredisStore } from '@rl/ioredis'
import { clients, startCluster, startSentinel, until } from '@rl/testing'
import {
  limiterOn,
  openStore,
  owner,
  roundSize,
  scenario,
  startTraffic,
  tally,
  timed,
  timeoutMs,
  times,
  used,
} from '@rl/testing/support'
import { Cluster, Redis } from 'ioredis'
import { expect, it } from 'vitest'

// Sentinel cuts the replica's connections as it promotes it.
const promoted = (replica) =>
  until('the replica is promoted', async () => {
    const [role] = await replica.call('ROLE').catch(() => [])
    return role === 'master'
  })

async function failOver(own, store, failure) {
  const traffic = await own(startTraffic([store], { pauseMs: 100 }))
  await traffic.exactAgain()
  await failure()
  await traffic.exactAgain()

  // A primary can die between answering a round and replicating it.
  await traffic.audit({ mayLose: roundSize })
  expect(traffic.totals.degraded).toBeGreaterThan(0)
  expect(traffic.totals.slowestMs).toBeLessThan(2 * timeoutMs)
}

scenario('a Cluster failover under load leaves every check exact or degraded', async (tools) => {
  const cluster = await tools.own(startCluster({ replicas: true }))
  await failOver(tools.own, (await tools.open(cluster)).store, async () => {
    await cluster.primaries[1].kill()
    await promoted(cluster.replicas[1])
  })
})

scenario('a Sentinel failover under load leaves every check exact or degraded', async (tools) => {
  const group = await tools.own(startSentinel())
  await failOver(tools.own, (await tools.open(group)).store, async () => {
    await group.primary.kill()
    await promoted(group.replica)
  })
})

const host = '127.0.0.1'
const socketTimeout = 2000

it.concurrent.for([
  {
    topology: 'Cluster',
    start: () => startCluster({ replicas: true }),
    connect: ({ primaries }) =>
      new Cluster([primaries[0].url], { redisOptions: { socketTimeout } }),
    pair: ({ primaries, replicas }) => [primaries[1], replicas[1]],
  },
  {
    topology: 'Sentinel',
    start: startSentinel,
    connect: ({ name, sentinel: { port } }) =>
      new Redis({ name, sentinels: [{ host, port }], socketTimeout }),
    pair: ({ primary, replica }) => [primary, replica],
  },
])('ioredis with socketTimeout leaves a frozen $topology primary', async (setup, context) => {
  const own = owner(context)
  const target = await own(setup.start())
  const client = setup.connect(target).on('error', () => {})
  context.onTestFinished(() => client.disconnect())
  const [primary, replica] = setup.pair(target)
  await failOver(own, ioredisStore(client, { onError() {} }), async () => {
    primary.freeze()
    await promoted(replica)
  })
})

it.concurrent.for([
  ['freeze', 'thaw'],
  ['kill', 'restart'],
])('a %s of one shard leaves the others exact', async ([fault, repair], context) => {
  const own = owner(context)
  const cluster = await own(startCluster())
  const victim = cluster.primaries[1]
  const limiters = []
  for (const client of clients) {
    limiters.push(limiterOn((await openStore(own, client, cluster)).store, { name: client.name }))
  }
  const round = (limiter) => Promise.all(times(200, (key) => limiter.consume(`user-${key}`)))
  await Promise.all(limiters.map(round))
  const lost = new Set((await victim.call('KEYS', '*user-*')).map((key) => +/\d+$/.exec(key)[0]))
  expect(lost.size).toBeGreaterThan(0)

  let remaining = 99
  async function expectRound(withinMs) {
    const exact = { remaining: --remaining, degraded: false }
    const expected = times(200, (key) => (lost.has(key) ? { degraded: true } : exact))
    const { value, ms } = await timed(() => Promise.all(limiters.map(round)))
    expect(value).toMatchObject([expected, expected])
    expect(ms).toBeLessThan(withinMs)
  }

  await victim[fault]()
  await expectRound(timeoutMs + 100)
  await until('the others have given the shard up', async () =>
    /master,fail /.test(await cluster.primaries[0].call('CLUSTER', 'NODES')),
  )
  await expectRound(timeoutMs / 2)

  // A group with a key on each side is still all or nothing.
  const [dead] = lost
  const alive = times(200, Number).find((key) => !lost.has(key))
  for (const { store, name } of limiters) {
    const limiter = limiterOn(store, { name: `${name}-group`, limit: 2 })
    const group = (cost) =>
      consumeAll([
        { limiter, key: `user-${alive}` },
        { limiter, key: `user-${dead}`, cost },
      ])
    const decisions = [{ remaining: 1, degraded: false }, { degraded: true }]
    expect(await group(2)).toMatchObject({ allowed: true, decisions })
    expect(await group(1)).toMatchObject({ allowed: false, decisions })
    expect(await used(limiter, `user-${alive}`)).toBe(1)
  }

  await victim[repair]()
  for (const limiter of limiters) {
    const usage = await Promise.all([...lost].map((key) => used(limiter, `user-${key}`)))
    expect(new Set(usage)).toEqual(new Set([fault === 'kill' ? 0 : 1]))
  }
})

scenario('a second frozen shard is reported, and found out as a whole', async ({ own, open }) => {
  // With this node timeout, no shard is given up, so the frozen ones stay silent.
  const cluster = await own(startCluster({ args: ['--cluster-node-timeout', '60000'] }))
  const { store, errors } = await open(cluster)
  const limiter = limiterOn(store)
  await Promise.all(times(200, (key) => limiter.consume(`user-${key}`)))

  for (const [index, victim] of cluster.primaries.slice(0, 2).entries()) {
    const [first, ...rest] = (await victim.call('KEYS', '*user-*')).map(
      (key) => /user-\d+$/.exec(key)[0],
    )
    victim.freeze()
    expect((await limiter.consume(first)).degraded).toBe(true)
    expect(errors).toHaveLength(index + 1)

    await sleep(3 * timeoutMs)
    const later = await timed(() => Promise.all(rest.map((key) => limiter.consume(key))))
    expect(tally(later.value).degraded).toBe(rest.length)
    expect(later.ms).toBeLessThan(timeoutMs / 2)
  }
})
