import { setTimeout as sleep } from 'node:timers/promises'
import { clients, startProxy, startRedis, until } from '@rl/testing'
import { openStore, owner, startTraffic } from '@rl/testing/support'
import * as fc from 'fast-check'
import { expect, it } from 'vitest'

const seed = Number(process.env.RL_SEED ?? 1)

it(`charges no check twice and admits none past the limit (seed ${seed})`, async (context) => {
  const own = owner(context)
  const server = await own(startRedis({ args: ['--appendonly', 'yes', '--appendfsync', 'no'] }))
  const proxy = await own(startProxy(server))
  const stores = []
  for (const client of clients) {
    stores.push((await openStore(own, client, proxy, { timeout: '200ms' })).store)
  }

  const during = (start, end) => async (ms) => {
    await start()
    await sleep(ms)
    await end()
  }
  const faults = [
    proxy.loseReply,
    proxy.drop,
    during(proxy.block, proxy.unblock),
    during(server.freeze, server.thaw),
    during(server.kill, server.restart),
    () => server.call('SCRIPT', 'FLUSH'),
  ]
  // Each pass has every fault once. Their lengths fall on both sides of the timeout.
  const pass = fc.tuple(
    fc.shuffledSubarray(faults, { minLength: faults.length }),
    fc.iterator(fc.integer({ min: 0, max: 400 }), { minLength: Infinity }),
  )

  const traffic = await own(startTraffic(stores, { pauseMs: 5 }))
  for (const [order, lengths] of await fc.sample(pass, { seed, numRuns: 3, unbiased: true })) {
    for (const fault of order) {
      await traffic.exactAgain()
      await fault(lengths.next().value)
    }
  }
  await traffic.exactAgain()
  await until('100,000 checks are exact', () => traffic.totals.exact >= 100_000)
  await traffic.audit()
  expect(traffic.totals.degraded).toBeGreaterThan(0)
})
